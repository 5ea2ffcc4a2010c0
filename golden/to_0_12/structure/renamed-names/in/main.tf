# Names that 0.12 reserves or cannot spell, where the tree shows every use.

locals {
  "2nd" = "second"
  _2nd  = "taken"
}

data "template_file" "1st" {
  template = "first"
}

module "child" {
  source    = "./child"
  count     = 2 # an ordinary argument
  for_each  = "each"
  lifecycle = "${local.2nd}"
  "3d"      = "${data.template_file.1st.rendered}"
}

resource "null_resource" "after" {
  depends_on = ["data.template_file.1st"]
}

output "all" {
  value = "${module.child.1st_name} ${local._2nd}"
}
