variable "printed" {}
variable "tested" {}

variable "tags" {
  type = map(string)
}

variable "terragrunt" {
  type = map(any)
}

output "line" {
  value = var.tested ? "--flag=${var.printed}" : ""
}
