# proof: none, the newest providers are proven by the journeys
module "db" {
  source = "./db"
}

resource "aws_cloudwatch_log_group" "each" {
  for_each = toset(["a", "b"])
}

resource "aws_route53_zone" "all" {
  count = 2
  name  = "zone${count.index}.test"
}

resource "aws_acm_certificate" "site" {
  domain_name = aws_route53_zone.all[0].name
}

resource "aws_acm_certificate" "many" {
  domain_name               = "a.test"
  subject_alternative_names = ["b.test"]
}

resource "aws_route53_record" "www" {
  zone_id = aws_route53_zone.all[0].zone_id
  name    = "www.${aws_route53_zone.all[0].name}"
  type    = tolist(aws_acm_certificate.site.domain_validation_options)[0].resource_record_type
  # TF-UPGRADE-TODO: the aws provider 3.0 changed the attribute domain_validation_options of aws_acm_certificate.
  # It is a set, in another order. Pick each item by its domain_name, as for_each can.
  records = [tolist(aws_acm_certificate.many.domain_validation_options)[1].resource_record_value]
}

resource "aws_rds_cluster" "other" {
  engine = "aurora-mysql"
}

locals {
  groups = values(aws_cloudwatch_log_group.each)
  zones  = [for item in aws_route53_zone.all : "${item.name}."]
  first  = [for item in aws_route53_zone.all : "${item.name}."][0]
  bare   = trimsuffix(aws_route53_zone.all[1].name, ".")
  plain  = replace(aws_route53_zone.all[1].name, "/[.]$/", "")
  ids    = module.db.instance[*].identifier
  arns   = { for name, group in aws_cloudwatch_log_group.each : name => "${group.arn}:*" }
  listed = [for item in local.groups[*] : "${item.arn}:*"]
  id     = module.db.instance.identifier
  name   = lookup(module.db.instance, "db_name", "")
  by_key = module.db.instance["db_name"]
  # TF-UPGRADE-TODO: the aws provider 5.0 changed the attribute id of aws_db_instance.
  # If this reads it, write identifier.
  either  = [module.db.instance, aws_rds_cluster.other][0].id
  not_one = { id = "a", name = "b" }.id
  policy  = <<-EOT
    %{for group in local.groups~}
    ${group.arn}:* ${group.name}
    %{endfor~}
  EOT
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
