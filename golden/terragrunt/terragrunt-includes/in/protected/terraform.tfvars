terragrunt = {
  include {
    path = "../terraform.tfvars"
  }

  prevent_destroy = false
}
