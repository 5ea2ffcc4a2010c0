variable "name" {
  type    = string
  default = "web"
}

variable "suffix" {
  type    = string
  default = "%s"
}

variable "zones" {
  type    = list(string)
  default = ["east", "west"]
}

resource "random_integer" "port" {
  min = 1024
  max = 2048
}

resource "null_resource" "host" {
  count = 2

  triggers = {
    name        = "${var.name}-${count.index + 1}"
    kept_number = format("%d", count.index)
    kept_width  = format("%s-%02d", var.name, count.index)
  }
}

output "rewritten" {
  value = {
    lone    = var.name
    inside  = "port ${random_integer.port.result}"
    address = "${var.name}:${random_integer.port.result}"
    braces  = "{${var.name}} \"${var.zones[0]}\""
  }
}

output "kept" {
  value = {
    made_text = jsonencode(format("%s", random_integer.port.result))
    computed  = format("%s-${var.suffix}", var.name, var.name)
    percent   = format("%s%%", var.name)
    dollar    = format("$%s", var.name)
    quotes    = format("zones: %s", join(",", var.zones))
  }
}
