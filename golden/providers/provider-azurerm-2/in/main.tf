# proof: none, there is no mock of Azure

terraform {
  required_version = ">= 1.0"

  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 2.90"
    }
  }
}

provider "azurerm" {
  skip_provider_registration = true

  features {
    key_vault {
      purge_soft_delete_on_destroy = false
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

  log {
    category = "Always"
  }

  log {
    category = "Never"
    enabled  = false
  }

  # Only in production.
  log {
    category = "AuditEvent"
    enabled  = var.audited
  }

  dynamic "log" {
    for_each = var.logs
    content {
      category = log.key
      enabled  = log.value
    }
  }

  dynamic "log" {
    for_each = var.rules
    content {
      category = log.value.category
      enabled  = log.value.on
    }
  }
}

resource "azurerm_storage_account" "files" {
  name                     = "files"
  location                 = "westeurope"
  resource_group_name      = "shop"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_public_ip" "zonal" {
  name                = "zonal"
  location            = "westeurope"
  resource_group_name = "shop"
  allocation_method   = "Static"
  sku                 = "Standard"
  availability_zone   = "2"
}

resource "azurerm_subnet" "private" {
  name                 = "private"
  resource_group_name  = "shop"
  virtual_network_name = "main"
  address_prefixes     = ["10.0.2.0/24"]

  enforce_private_link_endpoint_network_policies = true
  enforce_private_link_service_network_policies  = var.audited
}

resource "azurerm_key_vault_access_policy" "app" {
  key_vault_id       = var.ids["vault"]
  tenant_id          = var.ids["tenant"]
  object_id          = var.ids["app"]
  secret_permissions = ["get", "list"]
}

resource "azurerm_cosmosdb_account" "main" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "shop"
  offer_type          = "Standard"
  ip_range_filter     = "192.0.2.1,198.51.100.0/24"

  consistency_policy {
    consistency_level = "Session"
  }

  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "azurerm_container_registry" "main" {
  name                     = "shop"
  location                 = "westeurope"
  resource_group_name      = "shop"
  sku                      = "premium"
  georeplication_locations = ["northeurope", "eastus"]

  retention_policy {
    enabled = true
  }
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "shop"
  dns_prefix          = "shop"

  default_node_pool {
    name                = "default"
    vm_size             = "Standard_D2_v2"
    availability_zones  = ["1", "2"]
    enable_auto_scaling = true
    min_count           = 1
    max_count           = 3
  }

  identity {
    type                      = "UserAssigned"
    user_assigned_identity_id = var.ids["identity"]
  }

  role_based_access_control {
    enabled = true

    azure_active_directory {
      managed = true
    }
  }

  addon_profile {
    azure_policy {
      enabled = true
    }

    oms_agent {
      enabled                    = true
      log_analytics_workspace_id = var.ids["workspace"]
    }

    kube_dashboard {
      enabled = false
    }
  }
}

output "agent" {
  value = azurerm_kubernetes_cluster.main.addon_profile[0].oms_agent[0].oms_agent_identity[0].object_id
}
