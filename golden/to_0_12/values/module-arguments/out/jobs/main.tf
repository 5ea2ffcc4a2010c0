variable "jobs" {
  type = list(string)
}

variable "names" {
  type = list(string)
}
