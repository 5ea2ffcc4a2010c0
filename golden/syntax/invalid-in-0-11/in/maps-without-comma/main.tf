variable "x" {
  default = [{ a = "1" } { a = "2" }]
}
