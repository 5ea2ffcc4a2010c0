# proof: none, there is no mock of Azure

resource "azurerm_dns_zone" "main" {
  name                = "example.com"
  resource_group_name = "dnszones"
}

# TF-UPGRADE-TODO: the azurerm provider 4.0 changed azurerm_template_deployment.
# Destroying it now also deletes what it deployed, unless the provider's features.template_deployment says not to.
resource "azurerm_resource_group_template_deployment" "extra" {
  name                = "extra"
  resource_group_name = "shop"
  deployment_mode     = "Incremental"
  template_content    = "{}"
}
