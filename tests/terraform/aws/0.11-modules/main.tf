# Attributes whose values changed, read through modules' outputs and passed on as their inputs.
provider "aws" {
  region = "us-east-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_route53_zone" "main" {
  name = "shop.test"
}

resource "aws_cloudwatch_log_group" "flows" {
  name = "/shop/flows"
}

module "database" {
  source = "./database"
  name   = "orders"
  zone   = "${aws_route53_zone.main.name}"
}

module "logs" {
  source    = "./logs"
  group_arn = "${aws_cloudwatch_log_group.flows.arn}"
}

resource "aws_sns_topic" "alerts" {
  name = "${module.database.id}-alerts"

  tags {
    Database = "${module.database.name}"
    Host     = "${module.database.host}"
  }
}

output "database" {
  value = "${module.database.id}/${module.database.name} at ${module.database.host}"
}

output "streams" {
  value = "${module.logs.streams}"
}
