# run: -var create=false
# run: -var copies=2
variable "create" {
  default = true
}

variable "copies" {
  default = 1
}

variable "names" {
  default = ["a", "b"]
}

variable "given" {
  default = "given"
}

resource "random_string" "own" {
  count   = "${var.create ? 1 : 0}"
  length  = 8
  special = false
}

resource "random_string" "other" {
  count  = "${var.create ? 0 : 1}"
  length = 6
}

resource "random_pet" "flagged" {
  count = "${var.copies}"
}

resource "random_pet" "each" {
  count = "${length(var.names)}"
}

resource "null_resource" "tagged" {
  count = "${var.create ? 1 : 0}"

  triggers {
    role = "web"
  }
}

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "request" {
  count           = "${var.create ? 1 : 0}"
  key_algorithm   = "ECDSA"
  private_key_pem = "${tls_private_key.key.private_key_pem}"

  subject {
    common_name = "example.com"
  }
}

data "null_data_source" "each" {
  count = "${var.create ? length(var.names) : 0}"
}

data "null_data_source" "reader" {
  inputs {
    own = "${element(concat(random_string.own.*.result, list("")), 0)}"
  }
}

output "tried" {
  value = {
    concat       = "${element(concat(random_string.own.*.result, list("")), 0)}"
    coalescelist = "${element(coalescelist(random_string.own.*.result, list("")), 0)}"
    either       = "${element(concat(random_string.own.*.id, random_string.other.*.id, list("")), 0)}"
    no_default   = "${element(concat(random_string.own.*.id, random_string.other.*.id), 0)}"
    variable     = "${element(concat(random_string.own.*.id, list(var.given)), 0)}"
    quoted_zero  = "${element(concat(random_string.own.*.id, list("")), "0")}"
    number       = "${element(concat(random_string.own.*.length, list("")), 0)}"
    bool         = "is ${element(concat(random_string.own.*.special, list("")), 0)}"
    nested       = "${element(concat(tls_cert_request.request.*.subject.0.common_name, list("")), 0)}"
    data         = "${element(concat(data.null_data_source.each.*.has_computed_default, list("")), 0)}"
    flag         = "${element(concat(random_pet.flagged.*.id, list("")), 0)}"
    joined       = "${join("", random_string.own.*.result)}"
    read         = "${data.null_data_source.reader.outputs["own"]}"
  }
}

output "kept" {
  value = {
    waits_for_all = "${element(concat(random_pet.each.*.id, list("")), 0)}"
    key_of_map    = "${element(concat(null_resource.tagged.*.triggers.role, list("")), 0)}"
    second        = "${element(concat(random_string.own.*.id, list("a", "b")), 1)}"
    computed      = "${element(concat(random_string.own.*.id, list(upper(var.given))), 0)}"
    may_join_two  = "${join("", random_pet.flagged.*.id)}"
    joins_number  = "${join("", random_string.own.*.length)}"
    coalesced     = "${coalesce(join("", random_string.own.*.result), var.given)}"
  }
}

resource "random_string" "always" {
  length = 4
}

output "always_there" {
  value = {
    concat       = "${element(concat(random_string.always.*.result, list("")), 0)}"
    coalescelist = "${element(coalescelist(random_string.always.*.result, list("")), 0)}"
    number       = "${element(concat(random_string.always.*.length, list("")), 0) + 1}"
    compared     = "${element(concat(random_string.always.*.length, list("")), 0) == "4" ? "y" : "n"}"
    bool         = "is ${element(concat(random_string.always.*.special, list("")), 0)}"
    waits        = "${element(concat(random_string.always.*.id, random_pet.each.*.id), 0)}"
  }
}
