# A string starting with 0x is read as a hexadecimal number by arithmetic.
# run: -var service=search

variable "service" {
  type    = string
  default = "billing"
}

variable "shards" {
  type    = list(string)
  default = ["amber", "blue", "coral"]
}

locals {
  bucket = "0x${substr(sha1(var.service), 0, 4)}"
}

output "shard" {
  value = var.shards[parseint(trimprefix(local.bucket, "0x"), 16) % length(var.shards)]
}
