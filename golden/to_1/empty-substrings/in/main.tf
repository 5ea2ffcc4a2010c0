# proof: later
# run: -var size=2

variable "size" {
  type    = number
  default = 0
}

output "rest" {
  value = substr("eu-west-1", 3, 0)
}

output "chosen" {
  value = substr("eu-west-1", 3, var.size)
}

output "guarded" {
  value = var.size == 0 ? "" : substr("eu-west-1", 3, var.size)
}

output "fixed" {
  value = substr("eu-west-1", 0, 2)
}
