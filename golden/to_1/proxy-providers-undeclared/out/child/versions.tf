terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source = "hashicorp/null"
      configuration_aliases = [
        null.a,
        null.b,
        null.c,
        null.d,
      ]
    }
  }
}
