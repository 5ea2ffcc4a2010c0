variable "key" {
  type    = string
  default = "team"
}

locals {
  tags = {
    Name             = "web"
    (var.key)        = "ops"
    "for"            = "all"
    "007"            = "bond"
    "a.b/c"          = "dotted"
    "null"           = "nothing"
    "${var.key}-id"  = "7"
    (upper(var.key)) = "loud"
  }

  zones = [
    "a",
    "b",
  ]
}

output "tags" {
  value = local.tags
}

output "zones" {
  value = local.zones
}

output "empty" {
  value = "${length([])} ${length({})} ${jsonencode(merge({}, { a = "b" }))}"
}

output "nested" {
  value = jsonencode({ lists = [["a"], ["b", "c"]] })
}

output "not_spliced" {
  value = [local.zones, local.zones]
}

output "in_text" {
  value = "${join("-", ["a", var.key])} ${ { a = "b" }["a"]}"
}

output "uneven" {
  value = jsonencode([{ a = "1" }, { b = "2", c = "3" }])
}

output "distinct" {
  value = distinct(concat(["a"], local.zones))
}
