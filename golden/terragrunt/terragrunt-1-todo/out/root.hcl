# proof: none, these need a person

remote_state {
  backend = "s3"

  config = {
    bucket   = "state"
    key      = "${path_relative_to_include()}/terraform.tfstate"
    role_arn = "arn:aws:iam::123456789012:role/state"
  }
}
