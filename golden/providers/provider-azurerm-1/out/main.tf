# proof: none, there is no mock of Azure

terraform {
  backend "local" {}
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

module "child" {
  source = "./child"
  group  = azurerm_resource_group.main.name
}

resource "azurerm_subnet" "app" {
  name                              = "app"
  resource_group_name               = azurerm_resource_group.main.name
  virtual_network_name              = "main"
  address_prefixes                  = ["10.0.1.0/24"]
  private_endpoint_network_policies = "Enabled"
}

resource "azurerm_public_ip" "basic" {
  name                = "basic"
  location            = "westeurope"
  resource_group_name = "shop"
  allocation_method   = "Static"
  sku                 = "Basic"
}

resource "azurerm_public_ip" "standard" {
  name                = "standard"
  location            = "westeurope"
  resource_group_name = "shop"
  allocation_method   = "Static"
  sku                 = "Standard"

  lifecycle {
    ignore_changes = [zones]
  }
}

resource "azurerm_storage_account" "logs" {
  name                             = "shoplogs"
  location                         = "westeurope"
  resource_group_name              = "shop"
  account_tier                     = "Standard"
  account_replication_type         = "LRS"
  account_kind                     = "Storage"
  https_traffic_only_enabled       = false
  allow_nested_items_to_be_public  = true
  min_tls_version                  = "TLS1_0"
  cross_tenant_replication_enabled = true
}

resource "azurerm_function_app" "jobs" {
  name                       = "jobs"
  location                   = "westeurope"
  resource_group_name        = "shop"
  app_service_plan_id        = var.plan_id
  storage_account_access_key = azurerm_storage_account.logs.primary_access_key
  storage_account_name       = azurerm_storage_account.logs.name
}

resource "azurerm_app_service" "site" {
  name                = "site"
  location            = "westeurope"
  resource_group_name = "shop"
  app_service_plan_id = var.plan_id

  site_config {
    ip_restriction {
      ip_address = "192.0.2.1/32"
    }

    ip_restriction {
      ip_address = "198.51.100.0/24"
    }
  }

  lifecycle {
    ignore_changes = [client_affinity_enabled]
  }
}

resource "azurerm_kubernetes_cluster" "main" {
  name                              = "shop"
  location                          = "westeurope"
  resource_group_name               = "shop"
  dns_prefix                        = "shop"
  node_os_upgrade_channel           = "None"
  role_based_access_control_enabled = false
  http_application_routing_enabled  = false

  # TF-UPGRADE-TODO: the azurerm provider 2.0 removed agent_pool_profile.
  # This pool is an availability set, so the plan will replace the cluster. Have Azure move it to scale sets first.
  default_node_pool {
    name       = "default"
    node_count = 3
    vm_size    = "Standard_D2_v2"
  }

  service_principal {
    client_id     = var.client_id
    client_secret = var.client_secret
  }

  network_profile {
    network_plugin    = "azure"
    load_balancer_sku = "basic"
  }
  # TF-UPGRADE-TODO: the azurerm provider 3.0 removed addon_profile.kube_dashboard.
  # AKS has no such add-on now. The Azure portal shows the cluster's resources.
  # kube_dashboard {
  #   enabled = true
  # }

  # Logs go to the shared workspace.
  dynamic "oms_agent" {
    for_each = var.monitored ? [1] : []
    content {
      log_analytics_workspace_id = var.workspace_id
    }
  }
}

# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_mssql_server" "main" {
  name                         = "shop"
  location                     = "westeurope"
  resource_group_name          = "shop"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = var.client_secret

  lifecycle {
    ignore_changes = [minimum_tls_version]
  }
}

# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_mssql_database" "orders" {
  name      = "orders"
  server_id = azurerm_mssql_server.main.id
  sku_name  = "S1"
}

resource "azurerm_postgresql_server" "main" {
  name                             = "shop"
  location                         = "westeurope"
  resource_group_name              = "shop"
  version                          = "10"
  administrator_login              = "shop"
  administrator_login_password     = var.client_secret
  ssl_enforcement_enabled          = true
  sku_name                         = "B_Gen5_2"
  storage_mb                       = 5120
  geo_redundant_backup_enabled     = false
  ssl_minimal_tls_version_enforced = "TLSEnforcementDisabled"
}

# TF-UPGRADE-TODO: the azurerm provider 4.0 changed azurerm_template_deployment.
# Destroying it now also deletes what it deployed, unless the provider's features.template_deployment says not to.
# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_resource_group_template_deployment" "extra" {
  name                = "extra"
  resource_group_name = "shop"
  deployment_mode     = "Incremental"
  template_content    = var.template

  parameters_content = jsonencode({ for name, value in {
    size = "small"
  } : name => { value = value } })
}

# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_traffic_manager_external_endpoint" "outside" {
  name       = "outside"
  profile_id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/shop/providers/Microsoft.Network/trafficManagerProfiles/shop"
  target     = "example.com"
}

data "azurerm_client_config" "current" {}

# TF-UPGRADE-TODO: the azurerm provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "azurerm_traffic_manager_azure_endpoint" "address" {
  name               = "address"
  profile_id         = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/shop/providers/Microsoft.Network/trafficManagerProfiles/shop"
  target_resource_id = azurerm_public_ip.basic.id
  enabled            = false
}

# TF-UPGRADE-TODO: the azurerm provider 3.0 removed azurerm_traffic_manager_endpoint.
# Use the type for its kind, such as azurerm_traffic_manager_azure_endpoint, and import the endpoint into it.
resource "azurerm_traffic_manager_endpoint" "any" {
  name       = "any"
  profile_id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/shop/providers/Microsoft.Network/trafficManagerProfiles/shop"
  type       = var.endpoint_type
}

variable "endpoint_type" {
  type = string
}
variable "client_id" {
  type = string
}
variable "client_secret" {
  type = string
}
variable "monitored" {
  type = bool
}
variable "plan_id" {
  type = string
}
variable "template" {
  type = string
}
variable "workspace_id" {
  type = string
}

output "prefix" {
  value = azurerm_subnet.app.address_prefixes[0]
}

output "endpoint" {
  value = { for name, output in jsondecode(azurerm_resource_group_template_deployment.extra.output_content) : name => tostring(output.value) }["endpoint"]
}
