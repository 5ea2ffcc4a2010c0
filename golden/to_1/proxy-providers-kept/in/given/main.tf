provider "aws" {}

resource "aws_sns_topic" "alerts" {}
