terraform {
  required_version = ">= 0.12.20"

  required_providers {
    tls     = "~> 2.0"
    google  = "~> 3.0"
    aws     = "~> 2.70"
    azurerm = "~> 1.44"
  }
}
