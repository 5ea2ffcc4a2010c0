variable "names" {
  type = list(string)
}

variable "groups" {
  type = list(list(string))
}
