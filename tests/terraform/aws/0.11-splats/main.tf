# Changed attributes and instance routes, reached through counts, splats and locals.
provider "aws" {
  region = "us-east-1"
}

variable "names" {
  default = ["api", "web"]
}

resource "aws_cloudwatch_log_group" "app" {
  count = "${length(var.names)}"
  name  = "/shop/${var.names[count.index]}"
}

resource "aws_route53_zone" "app" {
  count = "${length(var.names)}"
  name  = "${var.names[count.index]}.test"
}

locals {
  groups    = ["${aws_cloudwatch_log_group.app.*.arn}"]
  zones     = "${zipmap(var.names, aws_route53_zone.app.*.name)}"
  instances = ["${aws_instance.nat.*.id}"]
}

resource "aws_iam_policy" "logs" {
  name = "write-logs"

  policy = <<EOF
{
  "Version": "2012-10-17",
  "Statement": [
    {"Effect": "Allow", "Action": "logs:PutLogEvents", "Resource": ${jsonencode(local.groups)}}
  ]
}
EOF
}

resource "aws_route53_record" "www" {
  count   = "${length(var.names)}"
  zone_id = "${element(aws_route53_zone.app.*.zone_id, count.index)}"
  name    = "www.${lookup(local.zones, var.names[count.index])}"
  type    = "CNAME"
  ttl     = 300
  records = ["origin.example.test"]
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = "${aws_vpc.main.id}"
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_instance" "nat" {
  count         = 2
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  subnet_id     = "${aws_subnet.app.id}"
  user_data     = "#!/bin/sh\necho ${count.index}\n"
}

resource "aws_route" "nat" {
  count                  = 2
  route_table_id         = "${aws_vpc.main.main_route_table_id}"
  destination_cidr_block = "192.168.${count.index}.0/24"
  instance_id            = "${element(local.instances, count.index)}"
}

output "zones" {
  value = "${local.zones}"
}

output "groups" {
  value = ["${local.groups}"]
}

output "revisions" {
  value = "${join(",", aws_instance.nat.*.user_data)}"
}
