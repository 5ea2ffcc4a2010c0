variable "tags" {
  type = "map"

  default {
    team = "ops"
  }
}

output "ids" {
  value = "${null_resource.node.*.id}"
}
