# proof: repaired

variable "role" {
  default = "node"
}

provider "null" {
  alias = "other"
}

module "child" {
  source    = "./child"
  providers = { null.inner = null.other }
}

output "labels" {
  value = { "kubernetes.io" = var.role, "v1.2" = "old", (var.role) = "computed" }
}
