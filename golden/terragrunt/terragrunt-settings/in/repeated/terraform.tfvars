terragrunt = {
  prevent_destroy = true
}

terragrunt = {
  dependencies {
    paths = ["../forms"] # needed
  }

  dependencies {}

  remote_state {
    backend = "local" # needed
  }
}
