terraform {
  required_version = "~> 0.11.14"
}

provider "aws" {
  version = "~> 2.70"
  region  = "${var.region}"
}

resource "aws_vpc" "main" {
  cidr_block           = "${var.cidr_block}"
  enable_dns_hostnames = true

  tags {
    Name        = "${var.name}"
    Environment = "${terraform.workspace}"
    CostCenter  = "unassigned"
  }

  lifecycle {
    # The billing system overwrites this tag.
    ignore_changes = ["tags.%", "tags.CostCenter"]
  }
}

module "subnets" {
  source = "modules/subnets"

  name       = "${var.name}"
  vpc_id     = "${aws_vpc.main.id}"
  cidr_block = "${aws_vpc.main.cidr_block}"
  zones      = ["${var.zones}"]
}

resource "aws_internet_gateway" "main" {
  count = "${var.public}"

  vpc_id = "${aws_vpc.main.id}"
}

# A private network reaches S3 through an endpoint instead.
resource "aws_vpc_endpoint" "s3" {
  count = "${!(var.public || var.isolated) ? 1 : 0}"

  vpc_id       = "${aws_vpc.main.id}"
  service_name = "com.amazonaws.${var.region}.s3"
}

locals {
  web_ports = [
    {
      from_port   = 80
      to_port     = 80
      protocol    = "tcp"
      cidr_blocks = ["0.0.0.0/0"]
    },
    {
      from_port   = 443
      to_port     = 443
      protocol    = "tcp"
      cidr_blocks = ["0.0.0.0/0"]
    },
  ]
}

resource "aws_security_group" "web" {
  name    = "${var.name}-web"
  vpc_id  = "${aws_vpc.main.id}"
  ingress = ["${local.web_ports}"]

  egress {
    from_port   = 0
    to_port     = 0
    protocol    = "-1"
    cidr_blocks = ["${var.office_cidr_block}", "${module.subnets.cidr_blocks}"]
  }
}
