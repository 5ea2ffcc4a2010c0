# terragrunt = {
#   prevent_destroy = true
# }

# dependencies {
#   paths = ["../forms"] # needed
# }

dependencies {
  paths = []
}

remote_state {
  backend = "local" # needed
  config  = {}
}
