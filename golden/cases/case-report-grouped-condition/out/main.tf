# Parentheses around an "or" inside an "and" decide whether a resource exists.
# run: -var backups=true

variable "backups" {
  type    = bool
  default = false
}

variable "tier" {
  type    = string
  default = "gold"
}

variable "vaults" {
  type    = list(string)
  default = ["north", "south"]
}

resource "null_resource" "schedule" {
  count = var.backups && (length(var.vaults) > 2 || var.tier == "gold") ? length(var.vaults) : 0

  triggers = {
    vault = var.vaults[count.index]
    hour  = (count.index + 1) * 6
  }
}

output "schedules" {
  value = length(null_resource.schedule[*].id)
}
