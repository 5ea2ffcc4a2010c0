variable "zones" {
  default = ["east", "west"]
}

resource "random_pet" "name" {}

data "template_file" "gateway" {
  template = "$${gateway}"

  vars {
    gateway = "${cidrhost("10.0.0.0/24", 1)}"
  }
}

data "template_file" "choice" {
  template = "$${size > 0 ? name : upper(size)}"

  vars {
    size = "${length(var.zones)}"
    name = "${random_pet.name.id}"
  }
}

# The provider made a string of this number, and these two show it.
data "template_file" "compared" {
  template = "$${size + 1}, $${size == "2"}"

  vars {
    size = "${length(var.zones)}"
  }
}

data "template_file" "number" {
  template = "$${size}"

  vars {
    size = "${length(var.zones)}"
  }
}

output "texts" {
  value = "${jsonencode(list(data.template_file.gateway.rendered, data.template_file.choice.rendered))}"
}

output "converted" {
  value = "${jsonencode(list(data.template_file.compared.rendered, data.template_file.number.rendered))}"
}
