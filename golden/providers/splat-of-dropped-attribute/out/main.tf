# proof: none, the dropped attribute gets a TODO
variable "create" {
  type    = bool
  default = false
}

resource "aws_iam_access_key" "mail" {
  count = var.create ? 1 : 0
  user  = "mail"

  lifecycle {
    ignore_changes = [status]
  }
}

resource "aws_db_instance" "main" {
  count          = var.create ? 1 : 0
  instance_class = "db.t3.micro"
}

resource "null_resource" "notify" {
  count = var.create ? 1 : 0

  triggers = {
    # TF-UPGRADE-TODO: the aws provider 3.0 removed the attribute ses_smtp_password of aws_iam_access_key.
    # SES now takes only ses_smtp_password_v4. If that is empty in the state, make a new key.
    dropped = element(aws_iam_access_key.mail[*].ses_smtp_password, count.index)
    kept    = aws_iam_access_key.mail[count.index].user
  }
}

output "dropped" {
  # TF-UPGRADE-TODO: the aws provider 3.0 removed the attribute ses_smtp_password of aws_iam_access_key.
  # SES now takes only ses_smtp_password_v4. If that is empty in the state, make a new key.
  value     = element(concat(aws_iam_access_key.mail[*].ses_smtp_password, [""]), 0)
  sensitive = true
}

output "dropped_and_joined" {
  # TF-UPGRADE-TODO: the aws provider 3.0 removed the attribute ses_smtp_password of aws_iam_access_key.
  # SES now takes only ses_smtp_password_v4. If that is empty in the state, make a new key.
  value     = join("", aws_iam_access_key.mail[*].ses_smtp_password)
  sensitive = true
}

output "renamed" {
  value = try(aws_db_instance.main[0].db_name, "")
}
