variable "tags" {
  type = map(any)

  default = {
    team = "ops"
  }
}

output "ids" {
  value = null_resource.node.*.id
}
