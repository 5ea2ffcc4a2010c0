# 0.11 lets any resource be read with or without an index, and gives each a .count.

resource "null_resource" "single" {}

resource "null_resource" "counted" {
  count = 1
}

output "ids" {
  value = [null_resource.single.id, null_resource.counted[0].id]
}

output "splat" {
  value = null_resource.single.id
}

output "total" {
  value = 1 + length(null_resource.counted[*].id)
}
