# proof: none, 0.12 ignores only whole keys and whole sets

variable "tags" {
  type = "map"
}

resource "aws_instance" "web" {
  ami           = "ami-1"
  instance_type = "t2.micro"
  tags          = "${var.tags}"

  lifecycle {
    ignore_changes = [
      "tags.%",
      "tags.kubernetes.io",
      "ebs_block_device.2576023345.volume_size",
    ]
  }
}
