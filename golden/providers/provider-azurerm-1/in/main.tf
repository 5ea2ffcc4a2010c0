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
  group  = "${azurerm_resource_group.main.name}"
}

resource "azurerm_subnet" "app" {
  name                 = "app"
  resource_group_name  = "${azurerm_resource_group.main.name}"
  virtual_network_name = "main"
  address_prefix       = "10.0.1.0/24"
}

resource "azurerm_public_ip" "basic" {
  name                         = "basic"
  location                     = "westeurope"
  resource_group_name          = "shop"
  public_ip_address_allocation = "static"
}

resource "azurerm_public_ip" "standard" {
  name                = "standard"
  location            = "westeurope"
  resource_group_name = "shop"
  allocation_method   = "Static"
  sku                 = "standard"
}

resource "azurerm_storage_account" "logs" {
  name                     = "shoplogs"
  location                 = "westeurope"
  resource_group_name      = "shop"
  account_tier             = "standard"
  account_replication_type = "LRS"
  enable_blob_encryption   = true
}

resource "azurerm_function_app" "jobs" {
  name                      = "jobs"
  location                  = "westeurope"
  resource_group_name       = "shop"
  app_service_plan_id       = "${var.plan_id}"
  storage_connection_string = "${azurerm_storage_account.logs.primary_connection_string}"
}

resource "azurerm_app_service" "site" {
  name                = "site"
  location            = "westeurope"
  resource_group_name = "shop"
  app_service_plan_id = "${var.plan_id}"

  site_config {
    ip_restriction {
      ip_address = "192.0.2.1"
    }

    ip_restriction {
      ip_address = "198.51.100.0/24"
    }
  }
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "shop"
  dns_prefix          = "shop"

  agent_pool_profile {
    name    = "default"
    count   = 3
    vm_size = "Standard_D2_v2"
    os_type = "Linux"
  }

  service_principal {
    client_id     = "${var.client_id}"
    client_secret = "${var.client_secret}"
  }

  network_profile {
    network_plugin     = "azure"
    docker_bridge_cidr = "172.17.0.1/16"
  }

  addon_profile {
    # Logs go to the shared workspace.
    oms_agent {
      enabled                    = "${var.monitored}"
      log_analytics_workspace_id = "${var.workspace_id}"
    }

    kube_dashboard {
      enabled = true
    }

    http_application_routing {
      enabled = false
    }
  }
}

resource "azurerm_sql_server" "main" {
  name                         = "shop"
  location                     = "westeurope"
  resource_group_name          = "shop"
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = "${var.client_secret}"
}

resource "azurerm_sql_database" "orders" {
  name                             = "orders"
  location                         = "westeurope"
  resource_group_name              = "shop"
  server_name                      = "${azurerm_sql_server.main.name}"
  edition                          = "Standard"
  requested_service_objective_name = "S1"
}

resource "azurerm_postgresql_server" "main" {
  name                         = "shop"
  location                     = "westeurope"
  resource_group_name          = "shop"
  version                      = "10"
  administrator_login          = "shop"
  administrator_login_password = "${var.client_secret}"
  ssl_enforcement              = "Enabled"

  sku {
    name     = "B_Gen5_2"
    capacity = 2
    tier     = "Basic"
    family   = "Gen5"
  }

  storage_profile {
    storage_mb           = 5120
    geo_redundant_backup = "Disabled"
  }
}

resource "azurerm_template_deployment" "extra" {
  name                = "extra"
  resource_group_name = "shop"
  deployment_mode     = "Incremental"
  template_body       = "${var.template}"

  parameters {
    size = "small"
  }
}

resource "azurerm_traffic_manager_endpoint" "outside" {
  name                = "outside"
  resource_group_name = "shop"
  profile_name        = "shop"
  type                = "externalEndpoints"
  target              = "example.com"
}

resource "azurerm_traffic_manager_endpoint" "address" {
  name                = "address"
  resource_group_name = "shop"
  profile_name        = "shop"
  type                = "azureEndpoints"
  target_resource_id  = "${azurerm_public_ip.basic.id}"
  endpoint_status     = "Disabled"
}

resource "azurerm_traffic_manager_endpoint" "any" {
  name                = "any"
  resource_group_name = "shop"
  profile_name        = "shop"
  type                = "${var.endpoint_type}"
}

variable "endpoint_type" {}
variable "client_id" {}
variable "client_secret" {}
variable "monitored" {}
variable "plan_id" {}
variable "template" {}
variable "workspace_id" {}

output "prefix" {
  value = "${azurerm_subnet.app.address_prefix}"
}

output "endpoint" {
  value = "${azurerm_template_deployment.extra.outputs["endpoint"]}"
}
