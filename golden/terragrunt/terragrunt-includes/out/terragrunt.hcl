# proof: none, check_terragrunt.py loads it

skip            = path_relative_to_include() == "."
prevent_destroy = true
