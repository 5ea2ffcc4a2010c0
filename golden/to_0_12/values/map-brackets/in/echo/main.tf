variable "tags" {
  type = "map"
}

output "tags" {
  value = "${var.tags}"
}

output "nested" {
  value = {
    inner = {
      name = "inner"
    }
  }
}
