variable "group" {
  type = string
}

variable "vault_uri" {
  type    = string
  default = "https://shop.vault.azure.net/"
}

resource "azurerm_virtual_machine_extension" "setup" {
  count                = 2
  name                 = "setup"
  virtual_machine_id   = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${var.group}/providers/Microsoft.Compute/virtualMachines/web-${count.index}"
  publisher            = "Microsoft.Azure.Extensions"
  type                 = "CustomScript"
  type_handler_version = "2.0"
}

data "azurerm_client_config" "current" {}

resource "azurerm_key_vault_secret" "token" {
  name         = "token"
  value        = "none"
  key_vault_id = data.azurerm_resources.token.resources[0].id
}

data "azurerm_resources" "token" {
  type = "Microsoft.KeyVault/vaults"
  name = regex("//([^.]+)", var.vault_uri)[0]
}

resource "azurerm_servicebus_topic" "orders" {
  name                 = "orders"
  namespace_id         = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${var.group}/providers/Microsoft.ServiceBus/namespaces/shop"
  partitioning_enabled = true
}

resource "azurerm_servicebus_subscription" "billing" {
  name               = "billing"
  topic_id           = azurerm_servicebus_topic.orders.id
  max_delivery_count = 1
}

output "namespace" {
  value = split("/", azurerm_servicebus_topic.orders.id)[8]
}
