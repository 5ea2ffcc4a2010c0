provider "azurerm" {}

variable "group" {}

variable "vault_uri" {
  default = "https://shop.vault.azure.net/"
}

resource "azurerm_virtual_machine_extension" "setup" {
  count                = 2
  name                 = "setup"
  location             = "westeurope"
  resource_group_name  = "${var.group}"
  virtual_machine_name = "web-${count.index}"
  publisher            = "Microsoft.Azure.Extensions"
  type                 = "CustomScript"
  type_handler_version = "2.0"
}

resource "azurerm_key_vault_secret" "token" {
  name      = "token"
  value     = "none"
  vault_uri = "${var.vault_uri}"
}

resource "azurerm_servicebus_topic" "orders" {
  name                = "orders"
  resource_group_name = "${var.group}"
  namespace_name      = "shop"
  enable_partitioning = true
}

resource "azurerm_servicebus_subscription" "billing" {
  name                = "billing"
  resource_group_name = "${var.group}"
  namespace_name      = "${azurerm_servicebus_topic.orders.namespace_name}"
  topic_name          = "${azurerm_servicebus_topic.orders.name}"
  max_delivery_count  = 1
}

output "namespace" {
  value = "${azurerm_servicebus_topic.orders.namespace_name}"
}
