# run: -var region=us

variable "region" {
  type    = string
  default = "eu"
}

variable "images" {
  type    = map(string)
  default = { eu = "image-1", us = "image-2" }
}

locals {
  servers = [{ name = "a" }, { name = "b" }]
}

resource "null_resource" "server" {
  count = 2

  triggers = {
    name = local.servers[count.index]["name"]
  }
}

output "plain" {
  value = var.images[var.region]
}

output "of_call" {
  value = merge(var.images, { eu = "image-3" })[var.region]
}

output "nested" {
  value = var.images[{ eu = "us", us = "eu" }[var.region]]
}

output "number_key" {
  value = { "0" = "zero", "1" = "one" }[length(var.region) - 2]
}

output "of_resource" {
  value = null_resource.server[0].triggers["name"]
}

output "with_default" {
  value = lookup(var.images, "asia", "none")
}

output "on_lines" {
  value = var.images[var.region]
}
