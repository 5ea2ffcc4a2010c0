variable "cpu" {}
variable "memory" {}

output "json" {
  value = "${jsonencode(list(var.cpu, var.memory))}"
}
