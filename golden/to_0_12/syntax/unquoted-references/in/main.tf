provider "null" {
  alias = "east-1"
}

resource "random_pet" "name" {
  count = 2
}

module "child" {
  source = "./child"

  providers = {
    "null" = "null.east-1" # the default there
  }
}

resource "null_resource" "last" {
  provider = "null.east-1" # not the default

  depends_on = [
    # Must exist first.
    "random_pet.name",

    "module.child", # all of it
  ]

  # Only data.
  triggers = {
    provider = "null.east-1"
    when     = "destroy"
  }

  provisioner "local-exec" {
    when       = "destroy"
    on_failure = "continue"
    command    = "true"
  }
}

resource "null_resource" "plain" {
  provider   = ""
  depends_on = []
}

output "done" {
  value      = "done"
  depends_on = ["random_pet.name.*.id", "random_pet.gone", "${null_resource.last.id}"]
}
