terragrunt = {
  terraform {
    extra_arguments "quiet" {
      commands  = ["init"]
      arguments = ["-get-plugins=false", "-input=false"]
    }
  }
}
