terragrunt = {
  include {
    path = "${get_env("PARENT", "../terraform.tfvars")}"
  }
}
