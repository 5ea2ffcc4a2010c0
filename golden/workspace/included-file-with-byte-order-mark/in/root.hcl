# A byte-order mark must not hide the settings of a file that is only read.
# proof: none, it has a TODO
remote_state {
  backend = "s3"
  config = {
    bucket   = "states"
    key      = "app.tfstate"
    role_arn = "arn:aws:iam::123456789012:role/state"
  }
}
