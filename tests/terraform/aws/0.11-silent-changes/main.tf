# Changes that leave valid code valid: a new user_data, a key's status, and a policy's empty Sid.
provider "aws" {
  region = "us-east-1"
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
