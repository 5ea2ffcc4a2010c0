# TF-UPGRADE-TODO: if Terragrunt passes this file, 0.11 merged "tags" with the map in "common.tfvars", and 0.12 does not.
# Give the file that is passed last all of the keys.
tags = {
  stage = "dev"
}
