# Defaults that changed, deprecated flags, and a module's bucket whose settings are variables.
provider "aws" {
  region = "us-east-1"
}

variable "scheduled" {
  default = false
}

module "bucket" {
  source = "./bucket"
  name   = "shop-assets"
  region = "us-east-1"
}

resource "aws_launch_template" "web" {
  name          = "web"
  image_id      = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"

  network_interfaces {
    device_index = 0
  }
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
  is_enabled          = "${var.scheduled}"
}

resource "aws_instance" "store" {
  ami               = "ami-04681a1dbd79675a5"
  instance_type     = "t2.micro"
  availability_zone = "us-east-1a"
}

resource "aws_ebs_volume" "data" {
  availability_zone = "us-east-1a"
  size              = 10

  tags {
    Name = "data"
  }
}

resource "aws_volume_attachment" "data" {
  device_name = "/dev/sdf"
  instance_id = "${aws_instance.store.id}"
  volume_id   = "${aws_ebs_volume.data.id}"
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

resource "aws_kms_key" "data" {}

output "origin" {
  value = "${module.bucket.origin}"
}

output "scheduled" {
  value = "${aws_cloudwatch_event_rule.nightly.is_enabled ? "yes" : "no"}"
}
