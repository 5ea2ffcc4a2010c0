# Code that was written for provider 4.
terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
    }
  }
}

provider "aws" {
  region = "us-east-1"
}

data "aws_region" "current" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "${data.aws_region.current.name}a"
}

resource "aws_instance" "nat" {
  for_each      = toset(["a"])
  ami           = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
  subnet_id     = aws_subnet.app.id
  user_data     = "#!/bin/sh\necho ${each.key}\n"
}

resource "aws_route" "nat" {
  route_table_id         = aws_vpc.main.main_route_table_id
  destination_cidr_block = "0.0.0.0/0"
  instance_id            = aws_instance.nat["a"].id
}

resource "aws_eip" "nat" {
  vpc = true
}

resource "aws_cloudwatch_log_group" "app" {
  name = "/shop/app"
}

resource "aws_flow_log" "app" {
  vpc_id         = aws_vpc.main.id
  traffic_type   = "ALL"
  iam_role_arn   = "arn:aws:iam::123456789012:role/flows"
  log_group_name = aws_cloudwatch_log_group.app.name
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
  is_enabled          = false
}

resource "aws_db_instance" "orders" {
  identifier          = "shop-orders"
  db_name             = "orders"
  engine              = "mysql"
  instance_class      = "db.t3.micro"
  allocated_storage   = 20
  username            = "shop"
  password            = "not-a-secret"
  skip_final_snapshot = true
}

resource "aws_sns_topic" "alerts" {
  name = "${aws_db_instance.orders.id}-alerts"
}

resource "aws_s3_bucket" "assets" {
  bucket = "shop-assets"
}

output "log_group" {
  value = aws_cloudwatch_log_group.app.arn
}

output "revisions" {
  value = { for key, instance in aws_instance.nat : key => instance.user_data }
}

output "origin" {
  value = aws_s3_bucket.assets.bucket_regional_domain_name
}
