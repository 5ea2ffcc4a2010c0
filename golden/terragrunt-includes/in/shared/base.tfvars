terragrunt = {
  iam_role = ""
}
