terraform {
  required_version = "~> 0.11.14"
}

variable "servers" {
  default = 5
}

resource "random_id" "shard" {
  count       = "${var.servers / 2}"
  byte_length = 4
}

data "template_file" "hosts" {
  template = "shards=$${ids}"

  vars {
    ids = "${join(",", random_id.shard.*.b64)}"
  }
}

output "hosts" {
  value = "${data.template_file.hosts.rendered}"
}
