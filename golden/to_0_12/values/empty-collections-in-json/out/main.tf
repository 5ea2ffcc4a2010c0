# run: -var 'ids=["a"]'

variable "ids" {
  type    = list(string)
  default = []
}

output "encoded" {
  # In Terraform 0.11, map() turned an empty list into {}.
  value = jsonencode({ ids = [{}, sort(var.ids)][signum(length(sort(var.ids)))] })
}
