# run: -var 'ids=["a"]'

variable "ids" {
  default = []
}

output "encoded" {
  value = "${jsonencode(map("ids", sort(var.ids)))}"
}
