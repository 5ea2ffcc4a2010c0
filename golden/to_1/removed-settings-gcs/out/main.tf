# proof: validate

terraform {
  backend "gcs" {
    bucket = "state"
    prefix = "app"
  }
}
