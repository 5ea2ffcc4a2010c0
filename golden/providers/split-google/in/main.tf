# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 0.13"

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 2.18"
    }
  }
}

provider "google" {
  region = "europe-west1"
}

variable "projects" {
  type = list(string)
}

resource "google_project_services" "shop" {
  project = "shop"

  services = [
    "compute.googleapis.com",
    "dns.googleapis.com", # for the zone below
  ]
}

resource "google_project_services" "teams" {
  count = length(var.projects)

  project            = var.projects[count.index]
  services           = ["iam.googleapis.com"]
  disable_on_destroy = false
}

resource "google_dns_managed_zone" "shop" {
  project  = google_project_services.shop.project
  name     = "shop"
  dns_name = "shop.test."

  depends_on = [google_project_services.teams]
}
