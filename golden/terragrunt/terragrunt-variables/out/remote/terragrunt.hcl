# proof: none, check_terragrunt.py loads it

terraform {
  source = "git::https://example.com/modules.git//app?ref=v1"
}
