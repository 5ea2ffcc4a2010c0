# run: -var region=us

variable "region" {
  default = "eu"
}

variable "images" {
  default = { eu = "image-1", us = "image-2" }
}

locals {
  servers = [{ name = "a" }, { name = "b" }]
}

resource "null_resource" "server" {
  count = 2

  triggers = {
    name = "${lookup(local.servers[count.index], "name")}"
  }
}

output "plain" {
  value = "${lookup(var.images, var.region)}"
}

output "of_call" {
  value = "${lookup(merge(var.images, map("eu", "image-3")), var.region)}"
}

output "nested" {
  value = "${lookup(var.images, lookup(map("eu", "us", "us", "eu"), var.region))}"
}

output "number_key" {
  value = "${lookup(map("0", "zero", "1", "one"), length(var.region) - 2)}"
}

output "of_resource" {
  value = "${lookup(null_resource.server.0.triggers, "name")}"
}

output "with_default" {
  value = "${lookup(var.images, "asia", "none")}"
}

output "on_lines" {
  value = "${lookup(
    var.images,
    var.region
  )}"
}
