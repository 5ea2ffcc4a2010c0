variable "name" {
  default = "web"
}

variable "suffix" {
  default = "%s"
}

variable "zones" {
  default = ["east", "west"]
}

resource "random_integer" "port" {
  min = 1024
  max = 2048
}

resource "null_resource" "host" {
  count = 2

  triggers {
    name        = "${format("%s-%d", var.name, count.index + 1)}"
    kept_number = "${format("%d", count.index)}"
    kept_width  = "${format("%s-%02d", var.name, count.index)}"
  }
}

output "rewritten" {
  value = {
    lone    = "${format("%s", var.name)}"
    inside  = "port ${format("%s", random_integer.port.result)}"
    address = "${format("%s:%s", var.name, random_integer.port.result)}"
    braces  = "${format("{%s} \"%s\"", var.name, var.zones[0])}"
  }
}

output "kept" {
  value = {
    made_text = "${jsonencode(format("%s", random_integer.port.result))}"
    computed  = "${format("%s-${var.suffix}", var.name, var.name)}"
    percent   = "${format("%s%%", var.name)}"
    dollar    = "${format("$%s", var.name)}"
    quotes    = "${format("zones: %s", join(",", var.zones))}"
  }
}
