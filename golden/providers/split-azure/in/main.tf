# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 0.13"

  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 1.44"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "route_table_id" {
  type    = string
  default = ""
}

variable "subnets" {
  type = map(object({ prefix = string, group_id = string }))
}

resource "azurerm_network_security_group" "web" {
  name                = "web"
  location            = "westeurope"
  resource_group_name = "shop"
}

resource "azurerm_subnet" "web" {
  name                 = "web"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefix       = "10.0.0.0/24"

  # Only the load balancer may come in.
  network_security_group_id = azurerm_network_security_group.web.id
  route_table_id            = var.route_table_id # none in testing

  lifecycle {
    ignore_changes = [name, route_table_id]
  }
}

resource "azurerm_subnet" "teams" {
  for_each = var.subnets

  name                      = each.key
  resource_group_name       = "shop"
  virtual_network_name      = "shop"
  address_prefix            = each.value.prefix
  network_security_group_id = each.value.group_id
}

# The provider's first releases asked for both.
resource "azurerm_subnet" "both" {
  name                      = "both"
  resource_group_name       = "shop"
  virtual_network_name      = "shop"
  address_prefix            = "10.0.0.0/24"
  network_security_group_id = azurerm_network_security_group.web.id
}

resource "azurerm_subnet_network_security_group_association" "teams" {
  subnet_id                 = azurerm_subnet.both.id
  network_security_group_id = azurerm_network_security_group.web.id
}

variable "pool_ids" {
  type = list(string)
}

variable "group_id" {
  type = string
}

resource "azurerm_network_interface" "web" {
  count = 2

  name                      = "web-${count.index}"
  location                  = "westeurope"
  resource_group_name       = "shop"
  network_security_group_id = count.index == 0 ? azurerm_network_security_group.web.id : ""

  ip_configuration {
    name                                    = "first"
    subnet_id                               = azurerm_subnet.web.id
    private_ip_address_allocation           = "Dynamic"
    load_balancer_backend_address_pools_ids = var.pool_ids
    application_security_group_ids          = [var.group_id]
  }

  ip_configuration {
    name                                    = "second-${count.index}"
    subnet_id                               = azurerm_subnet.web.id
    private_ip_address_allocation           = "Dynamic"
    load_balancer_backend_address_pools_ids = [var.pool_ids[count.index]]
    load_balancer_inbound_nat_rules_ids     = []
    application_security_group_ids          = [var.group_id]
  }
}

resource "azurerm_network_interface" "any" {
  name                = "any"
  location            = "westeurope"
  resource_group_name = "shop"

  dynamic "ip_configuration" {
    for_each = var.subnets
    content {
      name                           = ip_configuration.key
      private_ip_address_allocation  = "Dynamic"
      application_security_group_ids = [var.group_id]
    }
  }
}

module "nic" {
  source   = "./nic"
  pool_ids = var.pool_ids
}

output "groups" {
  value = [azurerm_subnet.web.network_security_group_id, azurerm_subnet.web.route_table_id]
}

output "interface_groups" {
  value = azurerm_network_interface.web.*.network_security_group_id
}
