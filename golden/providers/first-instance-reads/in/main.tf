# proof: validate
variable "create" {
  default = true
}

resource "aws_cloudwatch_log_group" "app" {
  count = "${var.create ? 1 : 0}"
}

resource "aws_db_instance" "app" {
  count          = "${var.create ? 1 : 0}"
  instance_class = "db.t3.micro"
}

resource "aws_iam_access_key" "app" {
  count = "${var.create ? 1 : 0}"
  user  = "app"
}

output "streams" {
  value = "${element(concat(aws_cloudwatch_log_group.app.*.arn, list("")), 0)}"
}

output "database" {
  value = "${join("", aws_db_instance.app.*.id)}"
}

output "password" {
  value = "${element(concat(aws_db_instance.app.*.password, list("")), 0)}"
}

output "removed" {
  value = "${element(concat(aws_iam_access_key.app.*.ses_smtp_password, list("")), 0)}"
}
