# A list or map default sets the type in 0.11; untyped, 0.12 reads a -var value as a plain string.
# run: -var 'admins=["cy","di"]' -var 'labels={team="data"}'

variable "admins" {
  type    = list(string)
  default = ["ana"]
}

variable "labels" {
  type    = map(any)
  default = {}
}

output "admins" {
  value = var.admins
}

output "labels" {
  value = var.labels
}
