resource "null_resource" "a" {}

output "all" {
  value = null_resource.a
}
