# 0.11 stores the computed 1 as "1", which is a valid condition whatever else the map holds.
variable "domain" {
  type    = string
  default = "example.com"
}

variable "feature" {
  type    = string
  default = "dns"
}

locals {
  features = {
    dns  = signum(length(var.domain))
    cdn  = var.domain != ""
    tier = "basic"
  }
}

output "state" {
  value = tostring(local.features[var.feature]) ? "on" : "off"
}
