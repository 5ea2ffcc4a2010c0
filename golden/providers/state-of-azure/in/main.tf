# proof: none, there is no mock of Azure

resource "azurerm_dns_zone" "main" {
  name                = "example.com"
  resource_group_name = "dnszones"
}

resource "azurerm_template_deployment" "extra" {
  name                = "extra"
  resource_group_name = "shop"
  deployment_mode     = "Incremental"
  template_body       = "{}"
}
