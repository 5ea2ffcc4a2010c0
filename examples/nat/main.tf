variable "zones" {
  default = 3
}

variable "public" {
  default = true
}

resource "aws_eip" "nat" {
  # One address for every two zones.
  count = "${var.public * ((var.zones + 1) / 2)}"

  tags {
    Name = "${format("nat-%d", count.index + 1)}"
  }
}

output "addresses" {
  value = ["192.0.2.1", "${aws_eip.nat.*.public_ip}"]
}
