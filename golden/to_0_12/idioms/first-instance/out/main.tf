# run: -var create=false
# run: -var copies=2
variable "create" {
  type    = bool
  default = true
}

variable "copies" {
  type    = number
  default = 1
}

variable "names" {
  type    = list(string)
  default = ["a", "b"]
}

variable "given" {
  type    = string
  default = "given"
}

resource "random_string" "own" {
  count   = var.create ? 1 : 0
  length  = 8
  special = false
}

resource "random_string" "other" {
  count  = var.create ? 0 : 1
  length = 6
}

resource "random_pet" "flagged" {
  count = var.copies
}

resource "random_pet" "each" {
  count = length(var.names)
}

resource "null_resource" "tagged" {
  count = var.create ? 1 : 0

  triggers = {
    role = "web"
  }
}

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "request" {
  count           = var.create ? 1 : 0
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.key.private_key_pem

  subject {
    common_name = "example.com"
  }
}

data "null_data_source" "each" {
  count = var.create ? length(var.names) : 0
}

data "null_data_source" "reader" {
  inputs = {
    own = try(random_string.own[0].result, "")
  }
}

output "tried" {
  value = {
    concat       = try(random_string.own[0].result, "")
    coalescelist = try(random_string.own[0].result, "")
    either       = try(random_string.own[0].id, random_string.other[0].id, "")
    no_default   = try(random_string.own[0].id, random_string.other[0].id)
    variable     = try(random_string.own[0].id, var.given)
    quoted_zero  = try(random_string.own[0].id, "")
    number       = try(random_string.own[0].length, "")
    bool         = "is ${try(random_string.own[0].special, "")}"
    nested       = try(tls_cert_request.request[0].subject[0].common_name, "")
    data         = try(data.null_data_source.each[0].has_computed_default, "")
    flag         = try(random_pet.flagged[0].id, "")
    joined       = try(random_string.own[0].result, "")
    read         = data.null_data_source.reader.outputs["own"]
  }
}

output "kept" {
  value = {
    waits_for_all = element(concat(random_pet.each[*].id, [""]), 0)
    key_of_map    = element(concat(null_resource.tagged[*].triggers.role, [""]), 0)
    second        = element(concat(random_string.own[*].id, ["a", "b"]), 1)
    computed      = element(concat(random_string.own[*].id, [upper(var.given)]), 0)
    may_join_two  = join("", random_pet.flagged[*].id)
    joins_number  = join("", random_string.own[*].length)
    coalesced     = try(coalesce(join("", random_string.own[*].result), var.given), "")
  }
}

resource "random_string" "always" {
  length = 4
}

output "always_there" {
  value = {
    concat       = random_string.always.result
    coalescelist = random_string.always.result
    number       = random_string.always.length + 1
    compared     = tostring(random_string.always.length) == "4" ? "y" : "n"
    bool         = "is ${random_string.always.special}"
    waits        = element(concat([random_string.always.id], random_pet.each[*].id), 0)
  }
}
