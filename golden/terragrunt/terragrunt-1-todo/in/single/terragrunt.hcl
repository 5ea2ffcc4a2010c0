terraform {
  source = "git::https://example.com/app.git"
}

remote_state {
  backend = "s3"

  config = {
    bucket   = "state"
    key      = "${path_relative_to_include()}/terraform.tfstate"
    role_arn = get_env("ROLE", "")
  }
}
