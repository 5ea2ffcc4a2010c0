variable "name" {}
variable "region" {}

variable "acl" {
  default = ""
}

variable "policy" {
  default = ""
}

variable "kms_key_id" {
  default = ""
}

resource "aws_s3_bucket" "this" {
  bucket = "${var.name}"
  region = "${var.region}"
  acl    = "${var.acl}"
  policy = "${var.policy}"
}

resource "aws_s3_bucket_object" "index" {
  bucket     = "${aws_s3_bucket.this.id}"
  key        = "index.html"
  content    = "<h1>Shop</h1>"
  kms_key_id = "${var.kms_key_id}"
}

output "origin" {
  value = "${aws_s3_bucket.this.bucket_regional_domain_name}"
}
