# TF-UPGRADE-TODO: "terragrunt.hcl" exists already, and Terragrunt no longer reads this block.
# Copy there any of these settings that it lacks, and delete them here.
# terragrunt = {
#   # Never destroy this.
#   prevent_destroy = true
# }

size = 3
