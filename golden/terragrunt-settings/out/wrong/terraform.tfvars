terragrunt = {
  include = "../terraform.tfvars"
}
