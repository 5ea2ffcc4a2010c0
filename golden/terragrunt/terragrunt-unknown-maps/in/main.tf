variable "name" {}

variable "tags" {
  type = "map"
}

variable "sizes" {
  type = "map"
}

variable "zones" {
  type = "map"
}
