# proof: none, it needs S3
terragrunt = {
  remote_state {
    backend = "s3"

    config {
      bucket = "acme-state"
      key    = "${path_relative_to_include()}/terraform.tfstate"
    }
  }
}
