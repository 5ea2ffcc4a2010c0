terragrunt = {
  terraform {
    before_hook "show" {
      commands = ["plan"]
      execute  = ["sh", "-c", "cat terraform.tfvars | wc -l"]
    }
  }
}
