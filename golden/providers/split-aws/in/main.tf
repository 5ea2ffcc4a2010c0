# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 0.13"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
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

  rest_api_id       = "a1b2c3"
  stage_name        = "live"
  stage_description = "What customers see"
  variables         = { tier = "live" }
}

resource "aws_ecs_cluster" "shop" {
  name               = "shop"
  capacity_providers = ["FARGATE"]

  default_capacity_provider_strategy {
    capacity_provider = "FARGATE"
  }
}

resource "aws_ecs_cluster" "plain" {
  name               = "plain"
  capacity_providers = []
}

resource "aws_redshift_cluster" "sales" {
  cluster_identifier = "sales"
  node_type          = "dc2.large"

  logging {
    enable      = var.keeps_logs
    bucket_name = "shop-logs"
  }

  snapshot_copy {
    destination_region = "eu-west-1"
    grant_name         = "copies"
  }
}

resource "aws_secretsmanager_secret" "db" {
  name                = "db"
  rotation_lambda_arn = var.rotator

  rotation_rules {
    automatically_after_days = 30
  }
}

# Only --replace-deprecated splits it.
resource "aws_s3_bucket" "logs" {
  bucket = "shop-logs"
  acl    = "log-delivery-write"
}

data "aws_s3_bucket_object" "index" {
  bucket = "shop-site"
  key    = "index.html"
}

output "url" {
  value = "${aws_api_gateway_deployment.shop.invoke_url}/${data.aws_s3_bucket_object.index.etag}"
}
