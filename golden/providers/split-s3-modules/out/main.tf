# proof: none, its journey needs a mock of AWS
# Counted buckets, in the root and in a child module, whose settings come from variables.
provider "aws" {
  region = "us-east-1"
}

variable "mirror_count" {
  type    = number
  default = 2
}

resource "aws_s3_bucket" "logs" {
  bucket = "shop-logs"
}

resource "aws_s3_bucket_acl" "logs" {
  bucket = aws_s3_bucket.logs.id
  acl    = "log-delivery-write"
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_s3_bucket_acl.logs
  id = "${aws_s3_bucket.logs.id},log-delivery-write"
}

resource "aws_s3_bucket" "mirrors" {
  count  = var.mirror_count
  bucket = "shop-mirror-${count.index}"
}

resource "aws_s3_bucket_acl" "mirrors" {
  count = var.mirror_count

  bucket = aws_s3_bucket.mirrors[count.index].id
  acl    = count.index == 0 ? "public-read" : "private"
}

resource "aws_s3_bucket_versioning" "mirrors" {
  count = var.mirror_count

  bucket = aws_s3_bucket.mirrors[count.index].id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_website_configuration" "mirrors" {
  count = var.mirror_count

  bucket = aws_s3_bucket.mirrors[count.index].id

  redirect_all_requests_to {
    host_name = "shop.test"
    protocol  = "https"
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "mirrors" {
  count = var.mirror_count

  bucket = aws_s3_bucket.mirrors[count.index].id

  rule {
    id     = "tagged"
    status = "Enabled"

    transition {
      days          = 30
      storage_class = "GLACIER"
    }

    noncurrent_version_expiration {
      noncurrent_days = 60
    }

    filter {
      and {
        prefix = "tmp/"

        tags = {
          kind = "draft"
          team = "web"
        }
      }
    }
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = [for index in range(var.mirror_count) : index]
  to       = aws_s3_bucket_acl.mirrors[each.key]
  id       = "${aws_s3_bucket.mirrors[each.key].id},${each.key == 0 ? "public-read" : "private"}"
}

import {
  for_each = [for index in range(var.mirror_count) : index]
  to       = aws_s3_bucket_versioning.mirrors[each.key]
  id       = aws_s3_bucket.mirrors[each.key].id
}

import {
  for_each = [for index in range(var.mirror_count) : index]
  to       = aws_s3_bucket_website_configuration.mirrors[each.key]
  id       = aws_s3_bucket.mirrors[each.key].id
}

import {
  for_each = [for index in range(var.mirror_count) : index]
  to       = aws_s3_bucket_lifecycle_configuration.mirrors[each.key]
  id       = aws_s3_bucket.mirrors[each.key].id
}

module "sites" {
  source       = "./buckets"
  names        = ["shop-a", "shop-b"]
  is_versioned = true
  log_bucket   = aws_s3_bucket.logs.id

  cors_rules = [{
    allowed_methods = ["GET"]
    allowed_origins = ["https://shop.test"]
  }]
}

module "public" {
  source     = "./buckets"
  names      = ["shop-c"]
  acl        = "public-read"
  log_bucket = aws_s3_bucket.logs.id

  policy = <<POLICY
{"Version":"2012-10-17","Statement":[{"Sid":"Read","Effect":"Allow","Principal":"*","Action":"s3:GetObject","Resource":"arn:aws:s3:::shop-c/*"}]}
POLICY
}

output "endpoints" {
  value = concat(module.sites.endpoints, module.public.endpoints, aws_s3_bucket_website_configuration.mirrors[*].website_endpoint)
}

output "pages" {
  value = module.sites.pages
}
