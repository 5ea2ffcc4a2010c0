terraform {
  required_version = ">= 0.12.20"

  required_providers {
    tls      = ">= 2.0"
    archive  = ">= 1.2"
    template = ">= 2.1"
    null     = ">= 2.1"
  }
}
