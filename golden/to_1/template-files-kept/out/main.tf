# proof: later

variable "file" {
  default = "old.tpl"
}

variable "text" {
  default = "$${1 + 1}"
}

data "template_file" "removed_function" {
  template = file("${path.module}/old.tpl")
}

data "template_file" "odd_escape" {
  template = file("${path.module}/percent.tpl")
  vars     = { load = 5 }
}

data "template_file" "computed_name" {
  template = file("${path.module}/${var.file}")
}

data "template_file" "rendered_twice" {
  template = "sum: ${var.text}"
}

data "template_file" "whole_vars" {
  template = "$${a}"
  vars     = merge({ a = 1 }, { b = 2 })
}

data "template_file" "hashed" {
  template = "text"
}

data "template_file" "ordered" {
  count      = 0
  template   = "text"
  depends_on = [data.template_file.hashed]
}

output "texts" {
  value = [
    data.template_file.removed_function.rendered,
    data.template_file.odd_escape.rendered,
    data.template_file.computed_name.rendered,
    data.template_file.rendered_twice.rendered,
    data.template_file.whole_vars.rendered,
    data.template_file.hashed.id,
  ]
}
