# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 1.7"

  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.74"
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
  address_prefixes     = ["10.0.0.0/24"]

  private_endpoint_network_policies = "Enabled"

  lifecycle {
    ignore_changes = [name]
  }
}

resource "azurerm_subnet_network_security_group_association" "web" {
  subnet_id = azurerm_subnet.web.id
  # Only the load balancer may come in.
  network_security_group_id = azurerm_network_security_group.web.id
}

resource "azurerm_subnet_route_table_association" "web" {
  count = var.route_table_id != "" ? 1 : 0

  subnet_id      = azurerm_subnet.web.id
  route_table_id = var.route_table_id # none in testing

  lifecycle {
    ignore_changes = [route_table_id]
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = azurerm_subnet_network_security_group_association.web
  id = azurerm_subnet.web.id
}

import {
  for_each = [for index in range(var.route_table_id != "" ? 1 : 0) : index]
  to       = azurerm_subnet_route_table_association.web[each.key]
  id       = azurerm_subnet.web.id
}

resource "azurerm_subnet" "teams" {
  for_each = var.subnets

  name                              = each.key
  resource_group_name               = "shop"
  virtual_network_name              = "shop"
  address_prefixes                  = each.value.prefix != null ? [each.value.prefix] : null
  private_endpoint_network_policies = "Enabled"
}

resource "azurerm_subnet_network_security_group_association" "teams_subnet" {
  for_each = { for key, value in var.subnets : key => value if value.group_id != null }

  subnet_id                 = azurerm_subnet.teams[each.key].id
  network_security_group_id = each.value.group_id
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = { for key, value in var.subnets : key => value if value.group_id != null }
  to       = azurerm_subnet_network_security_group_association.teams_subnet[each.key]
  id       = azurerm_subnet.teams[each.key].id
}

# The provider's first releases asked for both.
resource "azurerm_subnet" "both" {
  name                              = "both"
  resource_group_name               = "shop"
  virtual_network_name              = "shop"
  address_prefixes                  = ["10.0.0.0/24"]
  private_endpoint_network_policies = "Enabled"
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

  name                = "web-${count.index}"
  location            = "westeurope"
  resource_group_name = "shop"

  ip_configuration {
    name                          = "first"
    subnet_id                     = azurerm_subnet.web.id
    private_ip_address_allocation = "Dynamic"
  }

  ip_configuration {
    name                          = "second-${count.index}"
    subnet_id                     = azurerm_subnet.web.id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_network_interface_security_group_association" "web" {
  for_each = { for index in range(2) : index => index if index == 0 }

  network_interface_id      = azurerm_network_interface.web[each.value].id
  network_security_group_id = azurerm_network_security_group.web.id
}

resource "azurerm_network_interface_backend_address_pool_association" "web" {
  for_each = merge([for index in range(2) : { for position, item in tolist(var.pool_ids) : "${index}/${position}" => { index = index, item = item } }]...)

  network_interface_id    = azurerm_network_interface.web[each.value.index].id
  ip_configuration_name   = "first"
  backend_address_pool_id = each.value.item
}

resource "azurerm_network_interface_backend_address_pool_association" "web_2" {
  count = 2

  network_interface_id    = azurerm_network_interface.web[count.index].id
  ip_configuration_name   = "second-${count.index}"
  backend_address_pool_id = var.pool_ids[count.index]
}

resource "azurerm_network_interface_application_security_group_association" "web" {
  count = 2

  network_interface_id          = azurerm_network_interface.web[count.index].id
  application_security_group_id = var.group_id
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = { for index in range(2) : index => index if index == 0 }
  to       = azurerm_network_interface_security_group_association.web[each.key]
  id       = "${azurerm_network_interface.web[each.value].id}|${azurerm_network_security_group.web.id}"
}

import {
  for_each = merge([for index in range(2) : { for position, item in tolist(var.pool_ids) : "${index}/${position}" => { index = index, item = item } }]...)
  to       = azurerm_network_interface_backend_address_pool_association.web[each.key]
  id       = "${azurerm_network_interface.web[each.value.index].id}/ipConfigurations/first|${each.value.item}"
}

import {
  for_each = [for index in range(2) : index]
  to       = azurerm_network_interface_backend_address_pool_association.web_2[each.key]
  id       = "${azurerm_network_interface.web[each.key].id}/ipConfigurations/second-${each.key}|${var.pool_ids[each.key]}"
}

import {
  for_each = [for index in range(2) : index]
  to       = azurerm_network_interface_application_security_group_association.web[each.key]
  id       = "${azurerm_network_interface.web[each.key].id}|${var.group_id}"
}

resource "azurerm_network_interface" "any" {
  name                = "any"
  location            = "westeurope"
  resource_group_name = "shop"

  dynamic "ip_configuration" {
    for_each = var.subnets
    content {
      name                          = ip_configuration.key
      private_ip_address_allocation = "Dynamic"
      # TF-UPGRADE-TODO: the azurerm provider 2.0 replaced ip_configuration.application_security_group_ids with the resource azurerm_network_interface_application_security_group_association.
      # Write that resource by hand, and import it.
      application_security_group_ids = [var.group_id]
    }
  }
}

module "nic" {
  source   = "./nic"
  pool_ids = var.pool_ids
}

output "groups" {
  value = [azurerm_subnet_network_security_group_association.web.network_security_group_id, one(azurerm_subnet_route_table_association.web[*].route_table_id)]
}

output "interface_groups" {
  value = [for index in range(2) : try(azurerm_network_interface_security_group_association.web[index].network_security_group_id, null)]
}
