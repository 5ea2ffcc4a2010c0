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
  user = "${aws_iam_user.deploy.name}"
}

resource "aws_iam_user_policy" "read" {
  name   = "read"
  user   = "${aws_iam_user.deploy.name}"
  policy = "${data.aws_iam_policy_document.read.json}"
}

resource "aws_instance" "script" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "echo '${data.aws_iam_policy_document.read.json}' > policy.json"
}

resource "aws_instance" "encoded" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${base64encode("echo hello")}"
}

resource "aws_instance" "compressed" {
  ami              = "ami-04681a1dbd79675a5"
  instance_type    = "t2.micro"
  user_data_base64 = "${base64gzip("echo hello")}"
}

resource "aws_instance" "compressed_as_text" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${base64gzip("echo hello")}"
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
  value = "${aws_instance.script.user_data}"
}

variable "user_data" {}

data "template_cloudinit_config" "boot" {
  part {
    content = "echo hello"
  }
}

data "template_file" "boot" {
  count    = 2
  template = "echo $${n}"

  vars {
    n = "${count.index}"
  }
}

resource "aws_instance" "cloud_init" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${data.template_cloudinit_config.boot.rendered}"
}

resource "aws_instance" "rendered" {
  count         = 2
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${element(data.template_file.boot.*.rendered, count.index)}"
}

resource "aws_instance" "unseen" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${var.user_data}"
}

resource "aws_instance" "ignored" {
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  user_data     = "${base64encode(var.user_data)}"

  lifecycle {
    ignore_changes = ["user_data"]
  }
}
