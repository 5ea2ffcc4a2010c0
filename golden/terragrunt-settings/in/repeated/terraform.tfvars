terragrunt = {
  prevent_destroy = true
}

terragrunt = {
  dependencies {
    paths = ["../forms"]
  }

  dependencies {}

  remote_state {
    backend = "local"
  }
}
