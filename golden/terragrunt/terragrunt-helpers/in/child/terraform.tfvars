terragrunt = {
  include {
    path = "${get_tfvars_dir()}/${find_in_parent_folders()}"
  }

  remote_state {
    backend = "local"

    config {
      path = "${get_parent_tfvars_dir()}/${path_relative_to_include()}/terraform.tfstate"
    }
  }
}
