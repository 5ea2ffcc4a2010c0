# tfupgrade: upgraded from JSON with the checksum a9ca6fe551c687ed.
terraform {
  required_version = ">= 0.12.20"

  required_providers {
    archive = ">= 1.2"
    null    = ">= 2.1"
    random  = ">= 2.1"
  }
}
