terraform {
  required_version = ">= 0.12.20"

  required_providers {
    archive  = ">= 1.2"
    null     = ">= 2.1"
    template = ">= 2.1"
    tls      = ">= 2.0"
  }
}
