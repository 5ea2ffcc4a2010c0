variable "pool_ids" {
  type = list(string)
}

resource "azurerm_network_interface" "this" {
  name                = "nic"
  location            = "westeurope"
  resource_group_name = "shop"

  ip_configuration {
    name                                    = "only"
    private_ip_address_allocation           = "Dynamic"
    load_balancer_backend_address_pools_ids = var.pool_ids
  }
}
