terragrunt = {}

# size = 3
