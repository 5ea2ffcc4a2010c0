# proof: repaired

output "url" {
  value = "${local.name}:${local.port}/${local.path}"
}
