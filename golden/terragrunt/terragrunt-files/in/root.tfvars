# proof: none, check_terragrunt.py loads it

terragrunt = { # opening
  # Above the first setting.
  iam_role = "arn:aws:iam::123456789012:role/deploy" # beside it

  # At the end.
} # after the block
