# A list of blocks inside a block that is written out.

provider "aws" {
  region                      = "us-east-1"
  access_key                  = "unused"
  secret_key                  = "unused"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
  skip_get_ec2_platforms      = true
}

variable "conditions" {
  type    = any
  default = [{ test = "Bool", variable = "aws:SecureTransport", values = [false] }]
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  conditions_text = [for item in var.conditions : { for key, value in item : key => try(value == true ? "1" : (value == false ? "0" : value), [for item2 in concat(value) : item2 == true ? "1" : (item2 == false ? "0" : item2)], value) }]
}

variable "excluded" {
  type    = any
  default = []
}

data "aws_iam_policy_document" "bucket" {
  statement {
    actions = split(",", "s3:GetObject,s3:PutObject")

    dynamic "condition" {
      for_each = local.conditions_text
      content {
        test     = condition.value.test
        values   = condition.value.values
        variable = condition.value.variable
      }
    }

    dynamic "not_principals" {
      for_each = var.excluded
      content {
        identifiers = not_principals.value.identifiers
        type        = not_principals.value.type
      }
    }
  }
}

output "policy" {
  value = data.aws_iam_policy_document.bucket.json
}
