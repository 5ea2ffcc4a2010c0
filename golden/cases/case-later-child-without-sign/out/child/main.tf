variable "gb" {
  default = 5
}
variable "l" {
  default = ["a", "b"]
}
resource "terraform_data" "x" {}
output "half" {
  value = "${var.gb / 2}GB"
}
output "nested" {
  value = [var.l, ["c"]]
}
