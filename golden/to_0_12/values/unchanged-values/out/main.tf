# Nothing here needs a conversion.
# run: -var name=Other -var size=10

variable "name" {
  type    = string
  default = "web"
}

variable "size" {
  type    = number
  default = 3
}

variable "zones" {
  type    = list(string)
  default = ["b", "a", "b"]
}

data "template_file" "after" {
  template = "$${name}"

  vars = {
    name = var.name
  }
}

output "arithmetic" {
  value = "${var.size * 2 + 1} ${- var.size % 2 + 0} ${var.size > "9"} ${var.size / 2.0}"
}

output "strings" {
  value = "${title(var.name)} ${replace(var.name, "/(e)/", "$1")} ${format("%s-%02d", var.name, var.size + 1)}"
}

output "lists" {
  value = distinct(sort(compact(concat(var.zones, split(",", "")))))
}

output "network" {
  value = cidrsubnet("10.0.0.0/16", 8, var.size)
}

output "rendered" {
  value = data.template_file.after.rendered
}
