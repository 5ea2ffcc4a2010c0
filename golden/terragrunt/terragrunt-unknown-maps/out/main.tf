variable "name" {
  type = string
}

variable "tags" {
  type = map(string)
}

variable "sizes" {
  type = map(string)
}

variable "zones" {
  type = map(string)
}
