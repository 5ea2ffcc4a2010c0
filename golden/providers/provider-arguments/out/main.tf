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
  shared_credentials_files = ["~/.aws/shop"]
  # skip_get_ec2_platforms  = true # quicker

  assume_role {
    role_arn = "arn:aws:iam::123456789012:role/deploy"
    duration = "900s"
  }
}

resource "aws_eip" "fixed" {
  # Not EC2-Classic
  domain = "vpc"

  lifecycle {
    ignore_changes = [domain]
  }
}

resource "aws_eip" "chosen" {
  domain = var.in_vpc != null ? (var.in_vpc ? "vpc" : null) : null
}

resource "aws_eip" "classic" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_lb_listener_rule" "computed" {
  listener_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/web/1/2"

  action {
    type = "redirect"
  }

  dynamic "condition" {
    for_each = var.rules
    content {
      dynamic "host_header" {
        for_each = condition.value.field == "host-header" ? [1] : []
        content {
          values = condition.value.values
        }
      }

      dynamic "path_pattern" {
        for_each = condition.value.field == "path-pattern" ? [1] : []
        content {
          values = condition.value.values
        }
      }
    }
  }
}

resource "aws_autoscaling_group" "web" {
  min_size = 0
  max_size = 1

  # For the console
  tag {
    key                 = "Name"
    value               = "web"
    propagate_at_launch = true
  }

  dynamic "tag" {
    for_each = var.tags
    content {
      key                 = tag.value.key
      propagate_at_launch = tag.value.propagate_at_launch
      value               = tag.value.value
    }
  }

  lifecycle {
    ignore_changes = [tag, max_size]
  }
}

resource "aws_instance" "nat" {
  count = 2

  cpu_options {
    core_count       = 1
    threads_per_core = 2 # the most
  }

  tags = {
    Name = "nat"
  }

  lifecycle {
    ignore_changes = [cpu_options[0].core_count]
  }
}

resource "aws_route" "own" {
  count                = 2
  route_table_id       = "rtb-1"
  network_interface_id = element(aws_instance.nat.*.primary_network_interface_id, count.index)
}

resource "aws_route" "given" {
  count                = 2
  route_table_id       = "rtb-2"
  network_interface_id = data.aws_instance.given[count.index].network_interface_id
}

data "aws_instance" "given" {
  count = 2

  instance_id = var.nat_instance_id
}

resource "aws_route_table" "listed" {
  vpc_id = aws_vpc.main.id

  dynamic "route" {
    for_each = aws_instance.nat
    content {
      cidr_block = "10.${route.key}.0.0/16"
      # TF-UPGRADE-TODO: the aws provider 5.0 replaced route.instance_id with route.network_interface_id.
      # Set it to the instance's primary_network_interface_id.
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
  ipv6_cidr_blocks  = try(coalescelist(compact(split(",", var.nat_instance_id))), null)
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
    }
  }
}
