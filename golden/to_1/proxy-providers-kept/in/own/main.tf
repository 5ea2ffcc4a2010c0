# Its region comes from the environment, not from the caller.
provider "aws" {}

resource "aws_sns_topic" "alerts" {}
