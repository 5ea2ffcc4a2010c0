# proof: none, the dropped attribute gets a TODO
variable "create" {
  default = false
}

resource "aws_iam_access_key" "mail" {
  count = "${var.create ? 1 : 0}"
  user  = "mail"
}

resource "aws_db_instance" "main" {
  count          = "${var.create ? 1 : 0}"
  instance_class = "db.t3.micro"
}

resource "null_resource" "notify" {
  count = "${var.create ? 1 : 0}"

  triggers {
    dropped = "${element(aws_iam_access_key.mail.*.ses_smtp_password, count.index)}"
    kept    = "${element(aws_iam_access_key.mail.*.user, count.index)}"
  }
}

output "dropped" {
  value = "${element(concat(aws_iam_access_key.mail.*.ses_smtp_password, list("")), 0)}"
}

output "dropped_and_joined" {
  value = "${join("", aws_iam_access_key.mail.*.ses_smtp_password)}"
}

output "renamed" {
  value = "${element(concat(aws_db_instance.main.*.name, list("")), 0)}"
}
