terragrunt = {
  include {
    path = "../../terraform.tfvars"
  }

  terraform {
    source = "${path_relative_from_include()}/../../../modules//queue"
  }
}
