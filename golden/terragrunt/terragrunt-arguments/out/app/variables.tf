variable "size" {
  type = string
}

# TF-UPGRADE-TODO: 0.12 does not allow the name "count", so it is now "count_".
# Use the new name in any -var, TF_VAR_ or module call that is not in this tree.
variable "count_" {
  type = string
}

variable "stage" {
  description = "Not used, but Terragrunt passes it."
  default     = null
}
