variable "name" {}

variable "tags" {
  type = map(string)
}

variable "sizes" {
  type = map(string)
}

variable "zones" {
  type = map(string)
}
