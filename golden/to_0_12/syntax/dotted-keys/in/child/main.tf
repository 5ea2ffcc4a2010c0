terraform {
  required_version = ">= 0.12"
}

provider "null" {
  alias = "inner"
}
