# proof: none, 0.11 refuses these too

resorce "null_resource" "typo" {}

resource "null_resource" {
  count = 1
}

variable "a" "b" {}
