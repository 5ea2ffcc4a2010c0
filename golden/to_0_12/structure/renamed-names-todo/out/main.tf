# proof: none, whoever runs this root must use the new names

# TF-UPGRADE-TODO: 0.12 does not allow the name "version", so it is now "version_".
# Use the new name in any -var, TF_VAR_ or module call that is not in this tree.
variable "version_" {
  type    = string
  default = "1.0"
}

# TF-UPGRADE-TODO: 0.12 does not allow the name "1st", so it is now "_1st".
# Use the new name wherever this output is read from outside this tree.
output "_1st" {
  value = var.version_
}

# TF-UPGRADE-TODO: 0.12 does not allow the name "with.dot", so it is now "with_dot".
# Use the new name wherever this output is read from outside this tree.
output "with_dot" {
  value = "a"
}
