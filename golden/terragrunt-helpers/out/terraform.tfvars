# Input variables. Terragrunt's settings are in terragrunt.hcl.
