# Changes that leave valid code valid: a new user_data, a key's status, and a policy's empty Sid.
# proof: none, tests/terraform/aws has the same on the mock
provider "aws" {
  profile = "shop"
}

provider "aws" {
  alias               = "checked"
  profile             = "shop"
  allowed_account_ids = ["123456789012"]
}

data "aws_iam_policy_document" "read" {
  statement {
    actions   = ["s3:GetObject"]
    resources = ["*"]
  }

  statement {
    sid       = "List"
    actions   = ["s3:ListBucket"]
    resources = ["*"]
  }
}

resource "aws_iam_user" "deploy" {
  name = "deploy"
}

resource "aws_iam_access_key" "deploy" {
  user = aws_iam_user.deploy.name

  lifecycle {
    ignore_changes = [status]
  }
}

resource "aws_iam_user_policy" "read" {
  name   = "read"
  user   = aws_iam_user.deploy.name
  policy = data.aws_iam_policy_document.read.json
}

resource "aws_instance" "script" {
  ami                         = "ami-04681a1dbd79675a5"
  instance_type               = "t2.micro"
  user_data                   = "echo '${replace(data.aws_iam_policy_document.read.json, "/{(\\s+)\"Effect\"/", "{$1\"Sid\": \"\",$1\"Effect\"")}' > policy.json"
  user_data_replace_on_change = true
}

resource "aws_instance" "encoded" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  # TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
  # Run tfupgrade --to latest --state FILE, and push the state that it writes.
  user_data_base64            = base64encode("echo hello")
  user_data_replace_on_change = true
}

resource "aws_instance" "compressed" {
  ami                         = "ami-04681a1dbd79675a5"
  instance_type               = "t2.micro"
  user_data_base64            = base64gzip("echo hello")
  user_data_replace_on_change = true
}

resource "aws_instance" "compressed_as_text" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  # TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
  # Run tfupgrade --to latest --state FILE, and push the state that it writes.
  user_data_base64            = base64gzip("echo hello")
  user_data_replace_on_change = true
}

resource "aws_instance" "blank" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = ""
}

resource "aws_instance" "plain" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
}

output "script" {
  value = sha1(aws_instance.script.user_data)
}

variable "user_data" {
  type = string
}

data "cloudinit_config" "boot" {
  part {
    content = "echo hello"
  }
}

locals {
  boot = [for index in range(2) : "echo ${index}"]
}

resource "aws_instance" "cloud_init" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  # TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
  # Run tfupgrade --to latest --state FILE, and push the state that it writes.
  user_data_base64            = data.cloudinit_config.boot.rendered
  user_data_replace_on_change = true
}

resource "aws_instance" "rendered" {
  count                       = 2
  ami                         = "ami-04681a1dbd79675a5"
  instance_type               = "t2.micro"
  user_data                   = local.boot[count.index]
  user_data_replace_on_change = true
}

resource "aws_instance" "unseen" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  # TF-UPGRADE-TODO: the aws provider 4.0 changed user_data.
  # If it is base64, use user_data_base64. Set user_data_replace_on_change, or a new script never runs.
  user_data = var.user_data
}

resource "aws_instance" "ignored" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = base64encode(var.user_data)

  lifecycle {
    ignore_changes = [user_data]
  }
}
