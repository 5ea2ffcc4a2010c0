before = 1

# Settings.
terragrunt {
  include {
    path = "${find_in_parent_folders("root.tfvars")}"
  }
}

# A variable.
after = 2
