include {
  path = "../terragrunt.hcl"
}

# prevent_destroy = false
