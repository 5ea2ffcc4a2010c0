# Code that was written for provider 3.
terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 3.0"
    }
  }
}

provider "aws" {
  region = "us-east-1"
}

variable "tags" {
  type    = map(string)
  default = { Name = "web", Team = "shop" }
}

resource "aws_vpc" "main" {
  cidr_block         = "10.0.0.0/16"
  enable_classiclink = false
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

data "aws_subnet_ids" "all" {
  vpc_id = aws_subnet.app.vpc_id
}

resource "aws_eip" "nat" {
  for_each = toset(["a", "b"])
  vpc      = true
}

resource "aws_launch_configuration" "web" {
  name          = "web"
  image_id      = "ami-04681a1dbd79675a5"
  instance_type = "t2.micro"
}

resource "aws_autoscaling_group" "web" {
  name                 = "web"
  launch_configuration = aws_launch_configuration.web.name
  availability_zones   = ["us-east-1a"]
  min_size             = 0
  max_size             = 2

  tags = [for key, value in var.tags : { key = key, value = value, propagate_at_launch = true }]
}

resource "aws_db_instance" "orders" {
  identifier          = "shop-orders"
  name                = "orders"
  engine              = "mysql"
  instance_class      = "db.t3.micro"
  allocated_storage   = 20
  username            = "shop"
  password            = "not-a-secret"
  skip_final_snapshot = true
}

# The resource had lost its ":*" by 3.0, and the data source had not.
resource "aws_cloudwatch_log_group" "app" {
  name = "/shop/app"
}

data "aws_cloudwatch_log_group" "app" {
  name = aws_cloudwatch_log_group.app.id
}

resource "aws_route53_zone" "main" {
  name = "shop.test"
}

resource "aws_s3_bucket" "assets" {
  bucket = "shop-assets"
  acl    = "private"

  versioning {
    enabled = true
  }
}

output "log_groups" {
  value = [aws_cloudwatch_log_group.app.arn, data.aws_cloudwatch_log_group.app.arn]
}

output "zone" {
  value = aws_route53_zone.main.name
}

output "database" {
  value = "${aws_db_instance.orders.id}/${aws_db_instance.orders.name}"
}

output "subnets" {
  value = { for id in data.aws_subnet_ids.all.ids : id => true }
}
