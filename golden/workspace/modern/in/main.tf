# proof: latest
# Today's syntax passes through with its layout. Only the last output changes.

variable "servers" {
  type = map(object({
    size  = optional(number, 1) # cores
    ports = optional(list(number), [])
  }))
  default  = { web = { ports = [80] } }
  nullable = false

  validation {
    condition     = alltrue([for server in values(var.servers) : server.size > 0])
    error_message = "A server needs a core."
  }
}

locals {
  by_size = {
    for name, server in var.servers : # every server
    server.size => name...
    if server.size < 8
  }

  largest = max([for server in var.servers : server.size]...)

  hosts = <<-EOT
    %{~for name, server in var.servers~}
    ${name}%{if length(server.ports) > 0}:${server.ports[0]}%{else}:none%{endif}
    %{~endfor~}
  EOT

  ports = (
    length(var.servers) > 0 # any at all
    ? flatten(values(var.servers)[*].ports)
    : null
  )

  json_style = { "a" : 1, "b" : !true }
}

resource "terraform_data" "server" {
  for_each = var.servers
  input    = each.value

  lifecycle {
    precondition {
      condition     = each.key != ""
      error_message = "A server needs a name."
    }
  }
}

moved {
  from = terraform_data.old["web"]
  to   = terraform_data.server["web"]
}

check "ports" {
  assert {
    condition     = local.ports != null
    error_message = "No ports."
  }
}

output "all" {
  value = [local.by_size, local.largest, local.ports, local.json_style]
}

output "hosts" {
  value = "${local.hosts}"
}
