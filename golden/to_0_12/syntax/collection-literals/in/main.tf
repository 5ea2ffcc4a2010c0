variable "key" {
  default = "team"
}

locals {
  tags = "${map(
    "Name", "web",
    var.key, "ops",
    "for", "all",
    "007", "bond",
    "a.b/c", "dotted",
    "null", "nothing",
    "${var.key}-id", "7",
    upper(var.key), "loud"
  )}"

  zones = "${list(
    "a",
    "b",
  )}"
}

output "tags" {
  value = "${local.tags}"
}

output "zones" {
  value = "${local.zones}"
}

output "empty" {
  value = "${length(list())} ${length(map())} ${jsonencode(merge(map(), map("a", "b")))}"
}

output "nested" {
  value = "${jsonencode(map("lists", list(list("a"), list("b", "c"))))}"
}

output "not_spliced" {
  value = "${list(local.zones, local.zones)}"
}

output "in_text" {
  value = "${join("-", list("a", var.key))} ${lookup(map("a", "b"), "a")}"
}

output "uneven" {
  value = "${jsonencode(list(map("a", "1"), map("b", "2", "c", "3")))}"
}

output "distinct" {
  value = "${distinct(concat(list("a"), local.zones))}"
}
