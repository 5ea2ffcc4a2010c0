# proof: none, there is no mock of Azure

terraform {
  required_version = ">= 1.0"

  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.74"
    }
  }
}

provider "azurerm" {
  resource_provider_registrations = "none"

  features {
    key_vault {
      purge_soft_delete_on_destroy               = false
      purge_soft_deleted_certificates_on_destroy = false
      purge_soft_deleted_keys_on_destroy         = false
      purge_soft_deleted_secrets_on_destroy      = false
    }
  }
}

variable "audited" {
  type = bool
}

variable "logs" {
  type = map(bool)
}

variable "rules" {
  type = list(object({ category = string, on = bool }))
}

variable "ids" {
  type = map(string)
}

resource "azurerm_monitor_diagnostic_setting" "vault" {
  name               = "vault"
  target_resource_id = var.ids["vault"]
  storage_account_id = var.ids["storage"]

  enabled_log {
    category = "Always"
  }

  # Only in production.
  dynamic "enabled_log" {
    for_each = var.audited ? [1] : []
    content {
      category = "AuditEvent"
    }
  }

  dynamic "enabled_log" {
    for_each = { for log_key, log in var.logs : log_key => log if log }
    content {
      category = enabled_log.key
    }
  }

  dynamic "enabled_log" {
    for_each = [for log in var.rules : log if log.on != null ? log.on : true]
    content {
      category = enabled_log.value.category
    }
  }
}

resource "azurerm_storage_account" "files" {
  name                             = "files"
  location                         = "westeurope"
  resource_group_name              = "shop"
  account_tier                     = "Standard"
  account_replication_type         = "LRS"
  allow_nested_items_to_be_public  = false
  min_tls_version                  = "TLS1_0"
  cross_tenant_replication_enabled = true
}

resource "azurerm_public_ip" "zonal" {
  name                = "zonal"
  location            = "westeurope"
  resource_group_name = "shop"
  allocation_method   = "Static"
  sku                 = "Standard"
  zones               = ["2"]
}

resource "azurerm_subnet" "private" {
  name                 = "private"
  resource_group_name  = "shop"
  virtual_network_name = "main"
  address_prefixes     = ["10.0.2.0/24"]

  private_endpoint_network_policies             = "Disabled"
  private_link_service_network_policies_enabled = !var.audited
}

resource "azurerm_key_vault_access_policy" "app" {
  key_vault_id       = var.ids["vault"]
  tenant_id          = var.ids["tenant"]
  object_id          = var.ids["app"]
  secret_permissions = ["Get", "List"]
}

resource "azurerm_cosmosdb_account" "main" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "shop"
  offer_type          = "Standard"
  ip_range_filter     = ["192.0.2.1", "198.51.100.0/24"]

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }

  lifecycle {
    ignore_changes = [tags, minimal_tls_version]
  }
}

resource "azurerm_container_registry" "main" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "shop"
  sku                 = "Premium"

  dynamic "georeplications" {
    for_each = sort(["northeurope", "eastus"])
    content {
      location = georeplications.value
    }
  }

  retention_policy_in_days = 7
}

resource "azurerm_kubernetes_cluster" "main" {
  name                              = "shop"
  location                          = "westeurope"
  resource_group_name               = "shop"
  dns_prefix                        = "shop"
  node_os_upgrade_channel           = "None"
  role_based_access_control_enabled = true
  azure_policy_enabled              = true

  default_node_pool {
    name                 = "default"
    vm_size              = "Standard_D2_v2"
    zones                = ["1", "2"]
    auto_scaling_enabled = true
    min_count            = 1
    max_count            = 3
  }

  identity {
    type         = "UserAssigned"
    identity_ids = [var.ids["identity"]]
  }

  azure_active_directory_role_based_access_control {
    tenant_id = data.azurerm_client_config.current.tenant_id
  }

  oms_agent {
    log_analytics_workspace_id = var.ids["workspace"]
  }
}

data "azurerm_client_config" "current" {}

output "agent" {
  value = azurerm_kubernetes_cluster.main.oms_agent[0].oms_agent_identity[0].object_id
}
