# proof: none, even validate signs in to these backends

data "terraform_remote_state" "azure" {
  backend = "azurerm"

  config = {
    storage_account_name = "state"
    container_name       = "stacks"
    key                  = "network.tfstate"
    tenant_id            = "tenant"
  }
}

data "terraform_remote_state" "google" {
  backend = "gcs"

  config = {
    bucket = "state"
    prefix = "network"
  }
}
