# Brackets splice one level only, so a list of lists must not be flattened.
# run: -var 'hosts=["a"]'

variable "hosts" {
  type    = list(string)
  default = ["a", "b", "c"]
}

variable "routes" {
  type    = list(list(string))
  default = [["10.0.0.0/8", "vpn"], ["0.0.0.0/0", "nat"]]
}

output "batches" {
  value = chunklist(var.hosts, 2)
}

output "routes" {
  value = var.routes
}
