# "" and [] written for "unset", by the defaults of a module's variables.
provider "aws" {
  region = "us-east-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_internet_gateway" "main" {
  vpc_id = "${aws_vpc.main.id}"
}

module "rules" {
  source         = "./rules"
  vpc_id         = "${aws_vpc.main.id}"
  route_table_id = "${aws_vpc.main.main_route_table_id}"
  gateway_id     = "${aws_internet_gateway.main.id}"
}

output "address" {
  value = "${module.rules.address}"
}
