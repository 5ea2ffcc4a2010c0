output "a" {
  value = "${var.missing} ${local.missing} ${module.missing.a} ${null_resource.missing.id} ${nosuch("a")}"
}
