include "root" {
  path = find_in_parent_folders()
}

terraform_version_constraint = ">= 1.0"
