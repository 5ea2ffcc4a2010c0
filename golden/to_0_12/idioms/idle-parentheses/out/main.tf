variable "zones" {
  type    = list(string)
  default = ["east", "west"]
}

variable "name" {
  type    = string
  default = "web"
}

output "dropped" {
  value = {
    term     = length(var.zones) + 1
    whole    = var.name == "" ? "none" : var.name
    argument = element(var.zones, length(var.zones) - 1)
    doubled  = (length(var.zones) + 1) * 2
  }
}

output "kept" {
  value = {
    needed  = (length(var.zones) + 1) * 2
    clearer = (var.name == "web") && (length(var.zones) > 1) ? "a" : "b"
    key     = jsonencode({ (var.name) = "x" })
  }
}
