# What a converted state must carry over, and names that only 0.11 allows.
# proof: none, check-states takes it to 1.x with its state
# no pull: 1.x cannot read these names
provider "random" {
  alias = "2nd"
}

resource "random_id" "1st" {
  provider    = "random.2nd"
  count       = 1
  byte_length = 4
}

resource "null_resource" "7" {
  count = 2

  triggers {
    "a.io/role" = "${random_id.1st.hex}"
    text        = "é \"quoted\"\n"
  }
}

data "template_file" "3rd" {
  template = "id $${id}"

  vars {
    id = "${null_resource.7.0.id}"
  }
}

module "1a" {
  source = "./child"
  seed   = "${data.template_file.3rd.rendered}"

  providers = {
    "random.9" = "random.2nd"
  }
}

resource "null_resource" "last" {
  depends_on = ["module.1a", "null_resource.7"]

  triggers {
    name = "${module.1a.name}"
  }
}

output "ids" {
  value = ["${null_resource.7.*.id}"]
}

output "names" {
  value     = "${map("pet", module.1a.name)}"
  sensitive = true
}
