# proof: none, check_terragrunt.py loads it

terragrunt = {
  terraform {
    source = "git::https://example.com/modules.git//app?ref=v1"
  }
}

version = "1.2"
enabled = true

tags {
  team = "ops"
}
