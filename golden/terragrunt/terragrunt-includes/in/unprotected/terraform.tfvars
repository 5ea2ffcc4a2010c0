terragrunt = {
  include {
    path = "${get_tfvars_dir()}/../shared/base.tfvars"
  }

  prevent_destroy = false
}
