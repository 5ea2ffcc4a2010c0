# proof: none, even validate signs in to these backends

data "terraform_remote_state" "azure" {
  backend = "azure"

  config = {
    storage_account_name = "state"
    container_name       = "stacks"
    key                  = "network.tfstate"
    arm_tenant_id        = "tenant"
  }
}

data "terraform_remote_state" "google" {
  backend = "gcs"

  config = {
    bucket  = "state"
    prefix  = "network"
    project = "shared"
  }
}
