# In a root module, a map from terraform.tfvars or -var is merged over the default.
# run: -var 'tags={Owner="finance"}'

variable "tags" {
  type = map(string)

  default = {}
}

locals {
  tags = merge({
    ManagedBy = "terraform"
    Stage     = "dev"
  }, var.tags)
}

resource "null_resource" "bucket" {
  triggers = local.tags
}

output "tags" {
  value = local.tags
}
