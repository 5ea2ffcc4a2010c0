terraform {
  required_version = ">= 0.12.20"

  required_providers {
    aws     = "~> 2.70"
    azurerm = "~> 1.44"
    google  = "~> 3.0"
    tls     = "~> 2.0"
  }
}
