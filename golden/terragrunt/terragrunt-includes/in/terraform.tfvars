# proof: none, check_terragrunt.py loads it

terragrunt = {
  skip            = true
  prevent_destroy = true
}
