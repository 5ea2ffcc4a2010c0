# jsonencode(), contains() and index() saw every scalar as a string.
# run: -var retries=5 -var port=22 -var 'ports=[22]'

variable "retries" {
  type    = string
  default = "3"
}

variable "port" {
  type    = string
  default = "443"
}

variable "ports" {
  type    = list(string)
  default = [80, 443]
}

locals {
  doubled = var.retries * 2
  limits  = { cpu = "2", memory = "512" }
  counts  = ["1", "2"]
}

module "task" {
  source = "./task"
  cpu    = 256
  memory = var.retries * 128
}

output "scalars" {
  value = jsonencode({ retries = var.retries, doubled = tostring(local.doubled), size = tostring(length(var.ports)) })
}

output "map" {
  value = jsonencode(local.limits)
}

output "merged" {
  value = jsonencode(merge(local.limits, { cpu = "4" }))
}

output "list" {
  value = jsonencode(var.ports)
}

output "contains" {
  value = contains(var.ports, var.port) && contains(var.ports, "22") ? "ssh" : "web"
}

output "index" {
  value = index(local.counts, "2")
}

output "lookup_default" {
  value = lookup(local.limits, "disk", "0") == "0" ? "none" : "some"
}

output "arithmetic" {
  value = var.retries + 1
}

output "task" {
  value = module.task.json
}
