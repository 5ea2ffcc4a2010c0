variable "pool_ids" {
  type = list(string)
}

resource "azurerm_network_interface" "this" {
  name                = "nic"
  location            = "westeurope"
  resource_group_name = "shop"

  ip_configuration {
    name                          = "only"
    private_ip_address_allocation = "Dynamic"
  }
}

# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_network_interface_backend_address_pool_association" "this" {
  count = length(var.pool_ids)

  network_interface_id    = azurerm_network_interface.this.id
  ip_configuration_name   = "only"
  backend_address_pool_id = tolist(var.pool_ids)[count.index]
}
