# Renamed and removed arguments whose values come from variables and locals.
provider "aws" {
  region = "${var.region}"
}

variable "region" {
  default = "us-east-1"
}

variable "classic" {
  default = false
}

variable "in_vpc" {
  default = true
}

variable "excluded_zones" {
  default = ["us-east-1c"]
}

variable "extra_policy" {
  default = ""
}

locals {
  vpc_id = "${aws_subnet.app.vpc_id}"
  roles  = ["${aws_iam_role.app.name}"]
  trust  = "${data.aws_iam_policy_document.ec2.json}"
  region = "${data.aws_region.current.name}"
}

data "aws_region" "current" {}

data "aws_availability_zones" "usable" {
  blacklisted_names = ["${var.excluded_zones}"]
}

resource "aws_vpc" "main" {
  cidr_block                     = "10.0.0.0/16"
  enable_classiclink             = "${var.classic}"
  enable_classiclink_dns_support = "${var.classic}"
}

resource "aws_subnet" "app" {
  vpc_id            = "${aws_vpc.main.id}"
  cidr_block        = "10.0.1.0/24"
  availability_zone = "${local.region}a"
}

data "aws_subnet_ids" "all" {
  vpc_id = "${local.vpc_id}"
}

resource "aws_eip" "nat" {
  count = 2
  vpc   = "${var.in_vpc}"
}

data "aws_iam_policy_document" "ec2" {
  statement {
    actions = ["sts:AssumeRole"]

    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
  }
}

data "aws_iam_policy_document" "trust" {
  source_json   = "${local.trust}"
  override_json = "${var.extra_policy}"
}

resource "aws_iam_role" "app" {
  name               = "shop"
  assume_role_policy = "${data.aws_iam_policy_document.trust.json}"
}

resource "aws_iam_instance_profile" "app" {
  name  = "shop"
  roles = ["${local.roles}"]
}

output "first_subnet" {
  value = "${element(data.aws_subnet_ids.all.ids, 0)}"
}

output "zones" {
  value = "${join(",", data.aws_availability_zones.usable.names)}"
}

output "in_vpc" {
  value = "${aws_eip.nat.0.vpc ? "yes" : "no"}"
}
