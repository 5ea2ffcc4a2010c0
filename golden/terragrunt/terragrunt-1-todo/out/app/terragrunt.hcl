include "root" {
  path = find_in_parent_folders("root.hcl")
}

# TF-UPGRADE-TODO: Terragrunt 1.0 no longer has this setting.
# Say it with a retry block inside an errors block.
retry_max_attempts = 3
