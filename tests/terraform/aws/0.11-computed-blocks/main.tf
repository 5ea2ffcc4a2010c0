# Reshaped arguments whose blocks and lists are computed, and so become dynamic blocks.
provider "aws" {
  region = "us-east-1"
}

variable "fields" {
  default = ["path-pattern", "host-header"]
}

variable "patterns" {
  default = ["/api/*", "shop.example.test"]
}

variable "conditions" {
  default = [
    {
      field  = "path-pattern"
      values = ["/admin/*"]
    },
  ]
}

variable "tags" {
  default = [
    {
      key                 = "Team"
      value               = "shop"
      propagate_at_launch = false
    },
  ]
}

module "base" {
  source = "./base"
}

resource "aws_lb_listener_rule" "each" {
  count        = "${length(var.fields)}"
  listener_arn = "${module.base.listener_arn}"
  priority     = "${10 + count.index}"

  action {
    type             = "forward"
    target_group_arn = "${module.base.target_group_arn}"
  }

  condition {
    field  = "${var.fields[count.index]}"
    values = ["${var.patterns[count.index]}"]
  }
}

resource "aws_lb_listener_rule" "given" {
  listener_arn = "${module.base.listener_arn}"
  priority     = 20
  condition    = ["${var.conditions}"]

  action {
    type             = "forward"
    target_group_arn = "${module.base.target_group_arn}"
  }
}

resource "aws_autoscaling_group" "web" {
  name                 = "web"
  launch_configuration = "${module.base.launch_configuration}"
  availability_zones   = ["us-east-1a"]
  min_size             = 0
  max_size             = 2

  tags = ["${concat(list(map("key", "Name", "value", "web", "propagate_at_launch", true)), var.tags)}"]
}

resource "aws_autoscaling_attachment" "web" {
  count                  = 1
  autoscaling_group_name = "${aws_autoscaling_group.web.name}"
  alb_target_group_arn   = "${module.base.target_group_arn}"
}

output "attached" {
  value = "${join(",", aws_autoscaling_attachment.web.*.alb_target_group_arn)}"
}
