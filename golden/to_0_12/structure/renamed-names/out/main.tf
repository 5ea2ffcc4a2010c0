# Names that 0.12 reserves or cannot spell, where the tree shows every use.

locals {
  _2nd_ = "second"
  _2nd  = "taken"
}

data "template_file" "_1st" {
  template = "first"
}

module "child" {
  source     = "./child"
  count__    = 2 # an ordinary argument
  for_each_  = "each"
  lifecycle_ = local._2nd_
  _3d        = data.template_file._1st.rendered
}

resource "null_resource" "after" {
  depends_on = [data.template_file._1st]
}

output "all" {
  value = "${module.child._1st_name} ${local._2nd}"
}
