# Blocks taken from a local whose items hold lists and further nested blocks.

provider "aws" {
  region                      = "us-east-1"
  access_key                  = "unused"
  secret_key                  = "unused"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
  skip_get_ec2_platforms      = true
}

locals {
  statements = [
    {
      actions   = ["s3:GetObject"]
      resources = ["arn:aws:s3:::assets/*"]
    },
    {
      effect  = "Deny"
      actions = ["s3:DeleteBucket"]

      principals = [{
        type        = "AWS"
        identifiers = ["*"]
      }]
    },
  ]
}

data "aws_iam_policy_document" "assets" {
  dynamic "statement" {
    for_each = local.statements
    content {
      actions   = statement.value.actions
      effect    = lookup(statement.value, "effect", null)
      resources = lookup(statement.value, "resources", null)

      dynamic "principals" {
        for_each = lookup(statement.value, "principals", [])
        content {
          identifiers = principals.value.identifiers
          type        = principals.value.type
        }
      }
    }
  }
}

output "policy" {
  value = data.aws_iam_policy_document.assets.json
}
