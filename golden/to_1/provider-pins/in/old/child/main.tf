resource "aws_eip" "nat" {}
