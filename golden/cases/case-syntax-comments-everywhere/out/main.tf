# All three comment styles, in every position that 0.11 allows.

/*
 * Networks that may reach the bastion.
 */
/* reviewed yearly */
variable "allowed" { // keep sorted
  type = list(string)
  default = [
    # offices
    "10.1.0.0/16", // Lisbon
    "10.2.0.0/16", /* Oslo */
    // "10.3.0.0/16",
    "10.4.0.0/16", # last one, no comma
    # nothing below this line
  ]

  # type = "list"
}

locals {
  ports = { # by service
    ssh = "22" /* moved here
    in the spring */
    vpn = "1194"
    // rdp = "3389"
  }

  # the address is not a comment
  docs = "https://wiki.example.com/bastion#access /* public */"
}

output "allowed" {
  /* as given */
  value = var.allowed
} # end of allowed

output "ports" {
  value = local.ports
}

output "docs" {
  value = local.docs
}

// The file ends with a comment.
