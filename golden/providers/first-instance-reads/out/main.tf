# proof: validate
variable "create" {
  type    = bool
  default = true
}

resource "aws_cloudwatch_log_group" "app" {
  count = var.create ? 1 : 0
}

resource "aws_db_instance" "app" {
  count          = var.create ? 1 : 0
  instance_class = "db.t3.micro"
}

resource "aws_iam_access_key" "app" {
  count = var.create ? 1 : 0
  user  = "app"

  lifecycle {
    ignore_changes = [status]
  }
}

output "streams" {
  value = try("${aws_cloudwatch_log_group.app[0].arn}:*", "")
}

output "database" {
  value = try(aws_db_instance.app[0].identifier, "")
}

output "password" {
  value     = try(aws_db_instance.app[0].password, "")
  sensitive = true
}

output "removed" {
  # TF-UPGRADE-TODO: the aws provider 3.0 removed the attribute ses_smtp_password of aws_iam_access_key.
  # SES now takes only ses_smtp_password_v4. If that is empty in the state, make a new key.
  value     = element(concat(aws_iam_access_key.app[*].ses_smtp_password, [""]), 0)
  sensitive = true
}
