# proof: none, the newest providers are proven by the journeys
provider "aws" {
  region = "us-east-1"
}

variable "subnet_ids" {
  type = list(string)
}

variable "replica_of" {
  type    = string
  default = ""
}

variable "volume_type" {
  type    = string
  default = "gp2"
}

variable "optimized" {
  type    = bool
  default = true
}

resource "aws_autoscaling_group" "web" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 2
  vpc_zone_identifier  = var.subnet_ids
}

resource "aws_launch_template" "web" {
  ebs_optimized = var.optimized

  block_device_mappings {
    ebs {
      encrypted             = "true"
      delete_on_termination = true
    }
  }

  network_interfaces {
    associate_public_ip_address = "false"
    delete_on_termination       = false
  }
}

resource "aws_instance" "web" {
  ami           = "ami-12345678"
  instance_type = "t2.micro"

  root_block_device {
  }

  ebs_block_device {
    device_name = "/dev/sdf"
    volume_type = var.volume_type
    iops        = var.volume_type == "io1" ? 1000 : null
  }
}

resource "aws_emr_cluster" "counted" {
  name          = "counted"
  release_label = "emr-5.20.0"
  service_role  = "emr"

  master_instance_group {
    instance_type = "m4.large"
  }

  core_instance_group {
    instance_type  = "c4.large"
    instance_count = 2
  }
}

resource "aws_emr_cluster" "grouped" {
  name          = "grouped"
  release_label = "emr-5.20.0"
  service_role  = "emr"

  master_instance_group {
    instance_type = "m4.large"
  }

  core_instance_group {
    instance_type  = "c4.large"
    instance_count = 2
  }

  # TF-UPGRADE-TODO: the aws provider 3.0 removed instance_group.
  # The group goes on running. To manage it, import an aws_emr_instance_group.
  # instance_group {
  #   instance_role = "TASK"
  #   instance_type = "c4.xlarge"
  # }
}

resource "aws_batch_job_queue" "jobs" {
  name     = "jobs"
  state    = "ENABLED"
  priority = 1

  dynamic "compute_environment_order" {
    for_each = ["arn:aws:batch:us-east-1:123456789012:compute-environment/jobs"]
    content {
      order               = compute_environment_order.key
      compute_environment = compute_environment_order.value
    }
  }
}

resource "aws_budgets_budget" "ec2" {
  budget_type       = "COST"
  limit_amount      = "100"
  limit_unit        = "USD"
  time_unit         = "MONTHLY"
  time_period_start = "2019-01-01_00:00"

  dynamic "cost_filter" {
    for_each = {
      Service = "Amazon Elastic Compute Cloud - Compute"
    }
    content {
      name   = cost_filter.key
      values = [cost_filter.value]
    }
  }
}

resource "aws_cognito_user_pool" "staff" {
  name = "staff"

  admin_create_user_config {
  }

  password_policy {
    minimum_length                   = 8
    require_lowercase                = true
    require_numbers                  = true
    require_symbols                  = true
    require_uppercase                = true
    temporary_password_validity_days = 3
  }
}

resource "aws_db_instance" "orders" {
  instance_class      = "db.t3.micro"
  db_name             = var.replica_of != "" ? null : "orders"
  username            = var.replica_of != "" ? null : "shop"
  replicate_source_db = var.replica_of != "" ? var.replica_of : null
}

resource "aws_rds_cluster" "serverless" {
  engine      = "aurora-mysql"
  engine_mode = "serverless"

  scaling_configuration {
    max_capacity = 8
    min_capacity = 2
  }
}

resource "aws_redshift_cluster" "reports" {
  cluster_identifier  = "reports"
  node_type           = "dc2.large"
  encrypted           = false
  publicly_accessible = true
}

resource "aws_redshift_logging" "reports" {
  cluster_identifier = aws_redshift_cluster.reports.id
  bucket_name        = "logs"
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_redshift_logging.reports
  id = aws_redshift_cluster.reports.id
}

resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = "cache"
  description                = "Sessions"
  auth_token                 = "sixteen-letters-or-more"
  num_node_groups            = 2
  replicas_per_node_group    = 1
  auth_token_update_strategy = "ROTATE"
}

resource "aws_kinesis_firehose_delivery_stream" "plain" {
  name        = "plain"
  destination = "extended_s3"

  extended_s3_configuration {
    role_arn       = "arn:aws:iam::123456789012:role/firehose"
    bucket_arn     = "arn:aws:s3:::logs"
    buffering_size = 10
  }
}

resource "aws_kinesis_firehose_delivery_stream" "splunk" {
  name        = "splunk"
  destination = "splunk"

  splunk_configuration {
    hec_endpoint = "https://splunk.example.test"
    hec_token    = "token"

    s3_configuration {
      role_arn           = "arn:aws:iam::123456789012:role/firehose"
      bucket_arn         = "arn:aws:s3:::logs"
      buffering_interval = 400
    }
  }
}

resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

resource "aws_flow_log" "by_name" {
  vpc_id          = "vpc-12345678"
  traffic_type    = "ALL"
  log_destination = aws_cloudwatch_log_group.app.arn
}

locals {
  log_group_arn = "${aws_cloudwatch_log_group.app.arn}:*"
}

resource "aws_flow_log" "by_arn" {
  vpc_id          = "vpc-12345678"
  traffic_type    = "ALL"
  log_destination = trimsuffix(local.log_group_arn, ":*")
}

resource "aws_api_gateway_stage" "live" {
  rest_api_id   = "api"
  deployment_id = "deployment"
  stage_name    = "live"

  access_log_settings {
    destination_arn = aws_cloudwatch_log_group.app.arn
    format          = "$context.requestId"
  }
}

resource "aws_api_gateway_rest_api" "shop" {
  name                     = "shop"
  minimum_compression_size = -1
}

resource "aws_cloudwatch_event_rule" "nightly" {
  schedule_expression = "rate(1 day)"
  state               = "DISABLED"
}

resource "aws_cloudwatch_event_target" "task" {
  rule = aws_cloudwatch_event_rule.nightly.name
  arn  = "arn:aws:ecs:us-east-1:123456789012:cluster/jobs"

  ecs_target {
    task_definition_arn = "arn:aws:ecs:us-east-1:123456789012:task-definition/job:1"
    launch_type         = "EC2"
  }
}

resource "aws_ssm_association" "patch" {
  name = "AWS-RunPatchBaseline"

  targets {
    key    = "InstanceIds"
    values = [aws_instance.web.id]
  }
}

resource "aws_ssm_maintenance_window_task" "date" {
  window_id        = "window"
  task_type        = "RUN_COMMAND"
  task_arn         = "AWS-RunShellScript"
  service_role_arn = "arn:aws:iam::123456789012:role/ssm"
  max_concurrency  = "1"
  max_errors       = "1"

  targets {
    key    = "InstanceIds"
    values = [aws_instance.web.id]
  }

  task_invocation_parameters {
    run_command_parameters {
      output_s3_bucket = "logs"

      parameter {
        name   = "commands"
        values = ["date"]
      }
    }
  }
}

resource "aws_lb_target_group" "tcp" {
  port     = 25
  protocol = "TCP"
  vpc_id   = "vpc-12345678"

  stickiness {
    type    = "source_ip"
    enabled = false
  }
}

resource "aws_route53_zone" "main" {
  name = "shop.test"
}

resource "aws_acm_certificate" "shop" {
  domain_name               = aws_route53_zone.main.name
  subject_alternative_names = [for name in ["www.${aws_route53_zone.main.name}."] : trimsuffix(name, ".")]
  validation_method         = "DNS"
}

resource "aws_vpn_connection" "office" {
  customer_gateway_id = "cgw-12345678"
  vpn_gateway_id      = "vgw-12345678"
  type                = "ipsec.1"
}

output "vpn" {
  value     = aws_vpn_connection.office.customer_gateway_configuration
  sensitive = true
}

output "encrypted" {
  value = tobool(aws_redshift_cluster.reports.encrypted)
}
