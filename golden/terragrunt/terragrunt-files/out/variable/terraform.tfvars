# An ordinary variable.
terragrunt = {
  release = "0.18"
}
