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
  default = [{ test = "Bool", variable = "aws:SecureTransport", values = [false] }]
}

variable "excluded" {
  default = []
}

data "aws_iam_policy_document" "bucket" {
  statement = {
    actions        = "${split(",", "s3:GetObject,s3:PutObject")}"
    condition      = "${var.conditions}"
    not_principals = ["${var.excluded}"]
    principals     = []
  }
}

output "policy" {
  value = "${data.aws_iam_policy_document.bucket.json}"
}
