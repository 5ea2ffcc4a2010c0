variable "on" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  on_text = var.on == true ? "1" : (var.on == false ? "0" : var.on)
}

resource "null_resource" "optional" {
  count = tostring(var.on) ? 1 : 0
}

output "text" {
  value = "${local.on_text}/${var.on == "true" ? "word" : "-"}/${contains([true, 1, "1"], var.on) ? "digit" : "-"}"
}

output "literals" {
  value = { on = "1" }
}
