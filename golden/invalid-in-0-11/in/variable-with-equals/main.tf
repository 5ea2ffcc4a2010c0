variable "x" = {
  default = "a"
}
