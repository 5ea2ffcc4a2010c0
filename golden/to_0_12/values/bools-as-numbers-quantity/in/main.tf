# A bool that is only the default of a number must not keep other numbers out.
# run: -var digits=3

variable "digits" {
  default = false
}

resource "random_string" "token" {
  length      = 8
  min_numeric = "${var.digits}"
}
