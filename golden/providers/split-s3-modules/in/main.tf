# proof: none, its journey needs a mock of AWS
# Counted buckets, in the root and in a child module, whose settings come from variables.
provider "aws" {
  region = "us-east-1"
}

variable "mirror_count" {
  default = 2
}

resource "aws_s3_bucket" "logs" {
  bucket = "shop-logs"
  acl    = "log-delivery-write"
}

resource "aws_s3_bucket" "mirrors" {
  count  = "${var.mirror_count}"
  bucket = "shop-mirror-${count.index}"
  acl    = "${count.index == 0 ? "public-read" : "private"}"

  versioning {
    enabled = true
  }

  website {
    redirect_all_requests_to = "https://shop.test"
  }

  lifecycle_rule {
    id      = "tagged"
    enabled = true
    prefix  = "tmp/"

    tags {
      kind = "draft"
      team = "web"
    }

    transition {
      days          = 30
      storage_class = "GLACIER"
    }

    noncurrent_version_expiration {
      days = 60
    }
  }
}

module "sites" {
  source       = "./buckets"
  names        = ["shop-a", "shop-b"]
  is_versioned = true
  log_bucket   = "${aws_s3_bucket.logs.id}"

  cors_rules = [{
    allowed_methods = ["GET"]
    allowed_origins = ["https://shop.test"]
  }]
}

module "public" {
  source     = "./buckets"
  names      = ["shop-c"]
  acl        = "public-read"
  log_bucket = "${aws_s3_bucket.logs.id}"

  policy = <<POLICY
{"Version":"2012-10-17","Statement":[{"Sid":"Read","Effect":"Allow","Principal":"*","Action":"s3:GetObject","Resource":"arn:aws:s3:::shop-c/*"}]}
POLICY
}

output "endpoints" {
  value = "${concat(module.sites.endpoints, module.public.endpoints, aws_s3_bucket.mirrors.*.website_endpoint)}"
}

output "pages" {
  value = "${module.sites.pages}"
}
