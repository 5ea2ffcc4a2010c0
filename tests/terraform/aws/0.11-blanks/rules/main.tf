variable "vpc_id" {}
variable "route_table_id" {}
variable "gateway_id" {}

variable "nat_gateway_id" {
  default = ""
}

variable "private_ip" {
  default = ""
}

variable "ipv6_block" {
  default = ""
}

variable "ipv6_blocks" {
  default = []
}

variable "ipv6_addresses" {
  default = []
}

resource "aws_subnet" "app" {
  vpc_id            = "${var.vpc_id}"
  cidr_block        = "10.0.1.0/24"
  ipv6_cidr_block   = "${var.ipv6_block}"
  availability_zone = "us-east-1a"
}

resource "aws_route" "out" {
  route_table_id         = "${var.route_table_id}"
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = "${var.gateway_id}"
  nat_gateway_id         = "${var.nat_gateway_id}"
}

resource "aws_network_acl" "app" {
  vpc_id = "${var.vpc_id}"

  ingress {
    rule_no         = 100
    action          = "allow"
    protocol        = "tcp"
    from_port       = 443
    to_port         = 443
    cidr_block      = "0.0.0.0/0"
    ipv6_cidr_block = "${var.ipv6_block}"
  }
}

resource "aws_security_group" "app" {
  name   = "app"
  vpc_id = "${var.vpc_id}"
}

resource "aws_security_group_rule" "from_self" {
  security_group_id = "${aws_security_group.app.id}"
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 22
  to_port           = 22
  self              = true
  ipv6_cidr_blocks  = ["${var.ipv6_blocks}"]
}

resource "aws_instance" "app" {
  ami                = "ami-04681a1dbd79675a5"
  instance_type      = "t2.micro"
  subnet_id          = "${aws_subnet.app.id}"
  private_ip         = "${var.private_ip}"
  ipv6_address_count = 0
  ipv6_addresses     = ["${var.ipv6_addresses}"]
}

output "address" {
  value = "${aws_instance.app.private_ip}"
}
