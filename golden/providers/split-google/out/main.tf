# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 1.0"

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

provider "google" {
  region                          = "europe-west1"
  add_terraform_attribution_label = false
}

variable "projects" {
  type = list(string)
}

# TF-UPGRADE-TODO: the google provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "google_project_service" "shop" {
  for_each = toset([
    "compute.googleapis.com",
    "dns.googleapis.com", # for the zone below
  ])

  project = "shop"

  service            = each.value
  disable_on_destroy = true
}

# TF-UPGRADE-TODO: the google provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "google_project_service" "teams" {
  for_each = merge([for index in range(length(var.projects)) : { for position, item in toset(["iam.googleapis.com"]) : "${index}/${position}" => { index = index, item = item } }]...)

  project            = var.projects[each.value.index]
  service            = each.value.item
  disable_on_destroy = false
}

resource "google_dns_managed_zone" "shop" {
  project  = values(google_project_service.shop)[0].project
  name     = "shop"
  dns_name = "shop.test."

  depends_on = [google_project_service.teams]
}
