# A map given from outside is merged over the default in 0.11 and replaces it in 0.12.
# run: -var 'tags={team="data"}'

variable "tags" {
  type = map(string)

  default = {}
}

locals {
  tags = merge({
    managed_by = "terraform"
    team       = "platform"
  }, var.tags)
}

resource "null_resource" "bucket" {
  triggers = local.tags
}
