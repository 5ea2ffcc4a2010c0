# proof: none, provider functions need a later release than the proofs have
# No rule fires, so not even the spacing changes.

import {
  to = terraform_data.a
  id = "a"
}

removed {
  from = terraform_data.b
  lifecycle { destroy = false }
}

resource "terraform_data" "a" {
    input=provider::terraform::encode_tfvars({ a = 1 })
}
