include {
  path = "${get_terragrunt_dir()}/../shared/base.hcl"
}

prevent_destroy = false
