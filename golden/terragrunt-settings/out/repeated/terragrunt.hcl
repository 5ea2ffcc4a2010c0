# terragrunt = {
#   prevent_destroy = true
# }

# dependencies {
#   paths = ["../forms"]
# }

dependencies {
  paths = []
}

remote_state {
  backend = "local"
  config  = {}
}
