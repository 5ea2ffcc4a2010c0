variable "printed" {}
variable "tested" {}

variable "tags" {
  type = "map"
}

variable "terragrunt" {
  type = "map"
}

output "line" {
  value = "${var.tested ? "--flag=${var.printed}" : ""}"
}
