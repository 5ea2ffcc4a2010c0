include {
  path = find_in_parent_folders()
}

remote_state {
  backend = "local"

  config = {
    path = "${get_terragrunt_dir()}/./terraform.tfstate"
  }
}
