# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 1.7"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
    }
  }
}

provider "aws" {
  alias  = "west"
  region = "us-west-2"
}

variable "keeps_logs" {
  type = bool
}

variable "rotator" {
  type    = string
  default = null
}

resource "aws_api_gateway_deployment" "shop" {
  provider = aws.west

  rest_api_id = "a1b2c3"
  variables   = { tier = "live" }
}

resource "aws_api_gateway_stage" "shop" {
  provider = aws.west

  deployment_id = aws_api_gateway_deployment.shop.id
  rest_api_id   = aws_api_gateway_deployment.shop.rest_api_id
  variables     = { tier = "live" }
  stage_name    = "live"
  description   = "What customers see"
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_api_gateway_stage.shop
  id = "${aws_api_gateway_deployment.shop.rest_api_id}/live"
}

resource "aws_ecs_cluster" "shop" {
  name = "shop"
}

resource "aws_ecs_cluster_capacity_providers" "shop" {
  cluster_name       = aws_ecs_cluster.shop.name
  capacity_providers = ["FARGATE"]

  default_capacity_provider_strategy {
    capacity_provider = "FARGATE"
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_ecs_cluster_capacity_providers.shop
  id = aws_ecs_cluster.shop.name
}

resource "aws_ecs_cluster" "plain" {
  name = "plain"
}

resource "aws_redshift_cluster" "sales" {
  cluster_identifier  = "sales"
  node_type           = "dc2.large"
  encrypted           = false
  publicly_accessible = true
}

resource "aws_redshift_logging" "sales" {
  count = var.keeps_logs ? 1 : 0

  cluster_identifier = aws_redshift_cluster.sales.id
  bucket_name        = "shop-logs"
}

resource "aws_redshift_snapshot_copy" "sales" {
  cluster_identifier       = aws_redshift_cluster.sales.id
  destination_region       = "eu-west-1"
  snapshot_copy_grant_name = "copies"
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = [for index in range(var.keeps_logs ? 1 : 0) : index]
  to       = aws_redshift_logging.sales[each.key]
  id       = aws_redshift_cluster.sales.id
}

import {
  to = aws_redshift_snapshot_copy.sales
  id = aws_redshift_cluster.sales.id
}

resource "aws_secretsmanager_secret" "db" {
  name = "db"
}

resource "aws_secretsmanager_secret_rotation" "db" {
  count = var.rotator != null ? 1 : 0

  secret_id           = aws_secretsmanager_secret.db.id
  rotation_lambda_arn = var.rotator

  rotation_rules {
    automatically_after_days = 30
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = [for index in range(var.rotator != null ? 1 : 0) : index]
  to       = aws_secretsmanager_secret_rotation.db[each.key]
  id       = aws_secretsmanager_secret.db.id
}

# Only --replace-deprecated splits it.
resource "aws_s3_bucket" "logs" {
  bucket = "shop-logs"
  acl    = "log-delivery-write"
}

data "aws_s3_object" "index" {
  bucket = "shop-site"
  key    = "index.html"
}

output "url" {
  value = "${aws_api_gateway_stage.shop.invoke_url}/${data.aws_s3_object.index.etag}"
}
