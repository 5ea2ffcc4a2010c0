variable "cpu" {
  type = string
}
variable "memory" {
  type = string
}

output "json" {
  value = jsonencode([var.cpu, var.memory])
}
