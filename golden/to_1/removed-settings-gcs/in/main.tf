# proof: validate

terraform {
  backend "gcs" {
    bucket  = "state"
    prefix  = "app"
    project = "shared"
    region  = "EU"
  }
}
