# proof: none, it needs a cloud
terraform {
  required_version = ">= 1.0"

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 3.90"
    }
  }
}

variable "binary_authorization" {
  type    = bool
  default = null
}

resource "google_container_cluster" "routes" {
  name                        = "routes"
  location                    = "us-central1"
  enable_binary_authorization = var.binary_authorization

  workload_identity_config {
    identity_namespace = "example.svc.id.goog"
  }

  node_config {
    guest_accelerator = []

    taint = [{
      key    = "gpu"
      value  = "true"
      effect = "NO_SCHEDULE"
    }]

    workload_metadata_config {
      node_metadata = "GKE_METADATA_SERVER"
    }
  }
}

resource "google_container_cluster" "autopilot" {
  name             = "autopilot"
  location         = "us-central1"
  enable_autopilot = true
}

resource "google_compute_subnetwork" "main" {
  name               = "main"
  network            = "default"
  ip_cidr_range      = "10.0.0.0/24"
  secondary_ip_range = []
}

resource "google_compute_router_nat" "main" {
  name                               = "main"
  router                             = "main"
  nat_ip_allocate_option             = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}

resource "google_secret_manager_secret" "key" {
  secret_id = "key"

  replication {
    automatic = true
  }
}

resource "google_sql_database_instance" "windows" {
  database_version = "SQLSERVER_2017_STANDARD"

  settings {
    tier = "db-custom-2-3840"

    ip_configuration {
      require_ssl = true
    }
  }
}

resource "google_vpc_access_connector" "main" {
  name           = "main"
  network        = "default"
  ip_cidr_range  = "10.8.0.0/28"
  max_throughput = 300
}

resource "google_kms_key_ring" "main" {
  name     = "main"
  location = "global"
}

output "key_ring" {
  value = google_kms_key_ring.main.self_link
}

output "subnetwork" {
  value = google_compute_subnetwork.main.id
}
