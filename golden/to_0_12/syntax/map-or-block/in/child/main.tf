variable "tags" {
  type = "map"
}

output "team" {
  value = "${var.tags["team"]}"
}
