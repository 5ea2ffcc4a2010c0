# proof: none, 0.12 ignores only whole keys and whole sets

variable "tags" {
  type = map(string)
}

resource "aws_instance" "web" {
  ami           = "ami-1"
  instance_type = "t2.micro"
  tags          = var.tags

  lifecycle {
    # TF-UPGRADE-TODO: 0.11 ignored every key that starts with "kubernetes.io"; 0.12 matches whole keys that the configuration sets.
    # List each whole key, or ignore the whole map.
    # TF-UPGRADE-TODO: 0.12 cannot ignore one element of "ebs_block_device", which is a set.
    # The whole set is ignored now: check that this is acceptable.
    ignore_changes = [
      tags["kubernetes.io"],
      ebs_block_device,
    ]
  }
}
