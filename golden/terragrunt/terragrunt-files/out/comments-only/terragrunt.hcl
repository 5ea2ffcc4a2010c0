# This file marks its folder as one that Terragrunt runs.
