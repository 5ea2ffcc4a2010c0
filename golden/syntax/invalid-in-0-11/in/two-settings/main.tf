terraform {
  required_version = "~> 0.11.0"
}

terraform {
  backend "local" {}
}
