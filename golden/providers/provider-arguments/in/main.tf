# proof: none, the newest providers are proven by the journeys
variable "rules" {
  type = list(object({ field = string, values = list(string) }))
}

variable "tags" {
  type    = list(map(string))
  default = []
}

variable "in_vpc" {
  type    = bool
  default = null
}

variable "nat_instance_id" {}

provider "aws" {
  shared_credentials_file = "~/.aws/shop"
  skip_get_ec2_platforms  = true # quicker

  assume_role {
    role_arn         = "arn:aws:iam::123456789012:role/deploy"
    duration_seconds = 900
  }
}

resource "aws_eip" "fixed" {
  # Not EC2-Classic
  vpc = true

  lifecycle {
    ignore_changes = [vpc]
  }
}

resource "aws_eip" "chosen" {
  vpc = var.in_vpc
}

resource "aws_eip" "classic" { vpc = false }

resource "aws_vpc" "main" {
  cidr_block         = "10.0.0.0/16"
  enable_classiclink = false

  lifecycle {
    ignore_changes = [enable_classiclink]
  }
}

resource "aws_lb_listener_rule" "computed" {
  listener_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/1/2"

  action {
    type = "redirect"
  }

  dynamic "condition" {
    for_each = var.rules
    content {
      field  = condition.value.field
      values = condition.value.values
    }
  }
}

resource "aws_autoscaling_group" "web" {
  min_size = 0
  max_size = 1

  tags = concat(
    [
      # For the console
      { key = "Name", value = "web", propagate_at_launch = true },
    ],
    var.tags,
  )

  lifecycle {
    ignore_changes = [tags, max_size]
  }
}

resource "aws_instance" "nat" {
  count                = 2
  cpu_core_count       = 1
  cpu_threads_per_core = 2 # the most

  tags = {
    Name = "nat"
  }

  lifecycle {
    ignore_changes = [cpu_core_count]
  }
}

resource "aws_route" "own" {
  count          = 2
  route_table_id = "rtb-1"
  instance_id    = element(aws_instance.nat.*.id, count.index)
}

resource "aws_route" "given" {
  count          = 2
  route_table_id = "rtb-2"
  instance_id    = var.nat_instance_id
}

resource "aws_route_table" "listed" {
  vpc_id = aws_vpc.main.id

  dynamic "route" {
    for_each = aws_instance.nat
    content {
      cidr_block  = "10.${route.key}.0.0/16"
      instance_id = route.value.id
    }
  }
}

resource "aws_security_group_rule" "self" {
  security_group_id = "sg-1"
  type              = "ingress"
  protocol          = "-1"
  from_port         = 0
  to_port           = 0
  self              = true
  cidr_blocks       = []
  ipv6_cidr_blocks  = compact(split(",", var.nat_instance_id))
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 2.70"
    }
  }
}
