variable "group_arn" {}

data "aws_iam_policy_document" "write" {
  statement {
    actions   = ["logs:PutLogEvents"]
    resources = ["${var.group_arn}"]
  }
}

resource "aws_iam_policy" "write" {
  name   = "write-logs"
  policy = "${data.aws_iam_policy_document.write.json}"
}

output "streams" {
  value = "${var.group_arn}"
}
