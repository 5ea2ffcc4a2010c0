# terraform.tfvars.prod.tfvars is loaded only by -var-file.

variable "tags" { type = map(string) }
output "tags" { value = var.tags }
