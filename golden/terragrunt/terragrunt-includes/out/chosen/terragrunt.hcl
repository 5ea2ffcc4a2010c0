include {
  # TF-UPGRADE-TODO: the included settings leave their file, and this path cannot be followed.
  # Make it lead to the .hcl file that now holds those settings.
  path = get_env("PARENT", "../terragrunt.hcl")
}
