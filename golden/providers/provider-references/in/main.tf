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
  domain_name               = "a.test."
  subject_alternative_names = ["b.test"]
}

resource "aws_route53_record" "www" {
  zone_id = aws_route53_zone.all[0].zone_id
  name    = "www.${aws_route53_zone.all[0].name}"
  type    = aws_acm_certificate.site.domain_validation_options[0].resource_record_type
  records = [aws_acm_certificate.many.domain_validation_options[1].resource_record_value]
}

resource "aws_rds_cluster" "other" {
  engine = "aurora-mysql"
}

locals {
  groups  = values(aws_cloudwatch_log_group.each)
  zones   = aws_route53_zone.all.*.name
  first   = aws_route53_zone.all.*.name[0]
  bare    = trimsuffix(aws_route53_zone.all[1].name, ".")
  plain   = replace(aws_route53_zone.all[1].name, "/[.]$/", "")
  ids     = module.db.instance[*].id
  arns    = { for name, group in aws_cloudwatch_log_group.each : name => group.arn }
  listed  = local.groups[*].arn
  id      = module.db.instance.id
  name    = lookup(module.db.instance, "name", "")
  by_key  = module.db.instance["name"]
  either  = [module.db.instance, aws_rds_cluster.other][0].id
  not_one = { id = "a", name = "b" }.id
  policy  = <<-EOT
    %{for group in local.groups~}
    ${group.arn} ${group.name}
    %{endfor~}
  EOT
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 2.70"
    }
  }
}
