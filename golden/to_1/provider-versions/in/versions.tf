terraform {
  required_version = ">= 0.12"

  required_providers {
    null = ">= 2.1.2"

    # For the deploy key.
    tls = "~> 2.2"
  }
}
