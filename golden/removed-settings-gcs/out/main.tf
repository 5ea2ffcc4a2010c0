# proof: validate

terraform {
  required_version = ">= 0.12.20"

  backend "gcs" {
    bucket = "state"
    prefix = "app"
  }
}
