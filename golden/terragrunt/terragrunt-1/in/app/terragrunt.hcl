include {
  path = find_in_parent_folders()
}

terraform_version_constraint = "~> 0.12.0"
