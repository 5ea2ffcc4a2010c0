variable "name" {}
variable "vpc_id" {}
variable "cidr_block" {}

variable "zones" {
  type = "list"
}

# Each zone gets two subnets: first the application's, then the database's.
resource "aws_subnet" "this" {
  count = "${length(var.zones) * 2}"

  vpc_id            = "${var.vpc_id}"
  availability_zone = "${var.zones[count.index / 2]}"
  cidr_block        = "${cidrsubnet(var.cidr_block, 8, (count.index + 1) * 10)}" # room to grow

  tags = "${map("Name", "${var.name}-${count.index}", "Tier", count.index % 2 == 0 ? "app" : "db")}"
}

output "ids" {
  value = ["${aws_subnet.this.*.id}"]
}

output "cidr_blocks" {
  value = "${aws_subnet.this.*.cidr_block}"
}
