# Variables and data sources may have names that start with a digit.

# TF-UPGRADE-TODO: 0.12 does not allow the name "2nd_zone", so it is now "_2nd_zone".
# Use the new name in any -var, TF_VAR_ or module call that is not in this tree.
variable "_2nd_zone" {
  type    = string
  default = "green"
}

data "null_data_source" "_404_page" {
  inputs = {
    body = "not in ${var._2nd_zone}"
  }
}

output "page" {
  value = data.null_data_source._404_page.outputs["body"]
}
