# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 1.3"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.60"
    }
  }
}

provider "aws" {
  region = "us-east-1"
}

variable "excluded_rules" {
  type    = list(string)
  default = []
}

variable "conflicts" {
  type    = string
  default = "PRESERVE"
}

data "aws_ami" "anyones" {
  most_recent = true
  name_regex  = "^web-"
}

data "aws_ami" "ours" {
  most_recent = true

  filter {
    name   = "name"
    values = ["web-*"]
  }

  filter {
    name   = "owner-id"
    values = ["123456789012"]
  }
}

data "aws_ami" "amazons" {
  most_recent = true

  filter {
    name   = "owner-alias"
    values = ["amazon"]
  }
}

data "aws_identitystore_group" "admins" {
  identity_store_id = "d-1234567890"

  filter {
    attribute_path  = "DisplayName"
    attribute_value = "Admins"
  }
}

resource "aws_wafv2_web_acl" "shop" {
  name  = "shop"
  scope = "REGIONAL"

  default_action {
    allow {}
  }

  rule {
    name     = "common"
    priority = 1

    override_action {
      none {}
    }

    statement {
      managed_rule_group_statement {
        name        = "AWSManagedRulesCommonRuleSet"
        vendor_name = "AWS"

        excluded_rule {
          name = "SizeRestrictions_BODY"
        }

        dynamic "excluded_rule" {
          for_each = var.excluded_rules

          content {
            name = excluded_rule.value
          }
        }
      }
    }

    visibility_config {
      cloudwatch_metrics_enabled = false
      metric_name                = "common"
      sampled_requests_enabled   = false
    }
  }

  visibility_config {
    cloudwatch_metrics_enabled = false
    metric_name                = "shop"
    sampled_requests_enabled   = false
  }
}

resource "aws_eks_addon" "dns" {
  cluster_name      = "shop"
  addon_name        = "coredns"
  resolve_conflicts = var.conflicts
}

resource "aws_ce_anomaly_subscription" "costs" {
  name             = "costs"
  frequency        = "DAILY"
  threshold        = 100
  monitor_arn_list = ["arn:aws:ce::123456789012:anomalymonitor/costs"]

  subscriber {
    type    = "EMAIL"
    address = "costs@example.test"
  }
}

resource "aws_cloudwatch_event_target" "task" {
  rule = "nightly"
  arn  = "arn:aws:ecs:us-east-1:123456789012:cluster/jobs"

  ecs_target {
    task_definition_arn = "arn:aws:ecs:us-east-1:123456789012:task-definition/job:1"
  }
}

resource "aws_ecs_cluster" "jobs" {
  name               = "jobs"
  capacity_providers = ["FARGATE"]
}

resource "aws_guardduty_organization_configuration" "all" {
  detector_id = "detector"
  auto_enable = true
}

resource "aws_elasticache_user" "app" {
  user_id       = "app"
  user_name     = "app"
  access_string = "on ~* +@all"
  engine        = "REDIS"
}

resource "aws_ebs_volume" "fast" {
  availability_zone = "us-east-1a"
  size              = 100
  type              = "gp3"
  iops              = 4000
}

resource "aws_msk_cluster" "events" {
  cluster_name           = "events"
  kafka_version          = "3.4.0"
  number_of_broker_nodes = 2

  broker_node_group_info {
    instance_type   = "kafka.m5.large"
    client_subnets  = ["subnet-1", "subnet-2"]
    security_groups = ["sg-1"]
    ebs_volume_size = 100
  }
}

resource "aws_grafana_workspace_api_key" "deploy" {
  workspace_id    = "g-1234567890"
  key_name        = "deploy"
  key_role        = "ADMIN"
  seconds_to_live = 3600
}

output "key" {
  value = aws_grafana_workspace_api_key.deploy.key
}
