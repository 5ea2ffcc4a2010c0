# run: -var shared=0 -var backup=0 -var name=
variable "shared" {
  type    = bool
  default = true
}

variable "backup" {
  type    = bool
  default = true
}

variable "word" {
  type    = bool
  default = true
}

variable "name" {
  type    = string
  default = "web"
}

variable "zones" {
  type    = list(string)
  default = ["east", "west"]
}

resource "null_resource" "compared" {
  count = var.shared ? 1 : 0
}

resource "null_resource" "compared_to_zero" {
  count = var.name != "" ? 2 : 1
}

resource "null_resource" "opposite" {
  count = var.shared ? 0 : 1
}

resource "null_resource" "both" {
  count = var.shared && var.backup ? 1 : 0
}

resource "null_resource" "scaled" {
  count = var.backup ? length(var.zones) : 0
}

resource "null_resource" "scaled_opposite" {
  count = var.backup ? 0 : length(var.zones)
}

resource "null_resource" "guarded" {
  count = var.name != "" ? length(var.zones) : 0
}

resource "null_resource" "nested" {
  count = (var.name == "" || var.name == "web") && var.backup ? 1 : 0
}

resource "null_resource" "kept_inner_test_may_fail" {
  count = var.name != "" ? (substr(var.name, 0, length(var.name)) == "web" ? 1 : 0) : 0
}

resource "null_resource" "kept_other_length" {
  count = length(var.zones) > 0 ? length(var.name) : 0
}

locals {
  is_named   = var.name != ""
  is_unnamed = var.name == ""
  has_none   = length(var.zones) == 0
  is_not     = ! var.word
  size       = length(var.zones)

  kept_word  = var.word
  kept_texts = var.name != "" ? "true" : "false"
  kept_sum   = (var.shared ? 1 : 0) + (var.backup ? 1 : 0) > 1
}

output "all" {
  value = "${local.is_named} ${local.is_unnamed} ${local.has_none} ${local.is_not} ${local.size}"
}

output "kept" {
  value = "${local.kept_word} ${local.kept_texts} ${local.kept_sum}"
}
