# proof: none, it needs a cloud
terraform {
  required_version = ">= 1.0"

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

variable "binary_authorization" {
  type    = bool
  default = null
}

resource "google_container_cluster" "routes" {
  name                  = "routes"
  location              = "us-central1"
  enable_shielded_nodes = false
  # TF-UPGRADE-TODO: the google provider 5.0 changed the default of networking_mode.
  # If the cluster is VPC-native after all, delete this, or the plan will replace it.
  networking_mode     = "ROUTES"
  deletion_protection = false

  workload_identity_config {
    workload_pool = "example.svc.id.goog"
  }

  node_config {
    taint {
      key    = "gpu"
      value  = "true"
      effect = "NO_SCHEDULE"
    }

    workload_metadata_config {
      mode = "GKE_METADATA"
    }
  }

  dynamic "binary_authorization" {
    for_each = (var.binary_authorization != null ? var.binary_authorization : false) ? [1] : []
    content {
      evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"
    }
  }
}

resource "google_container_cluster" "autopilot" {
  name                = "autopilot"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false
}

resource "google_compute_subnetwork" "main" {
  name                             = "main"
  network                          = "default"
  ip_cidr_range                    = "10.0.0.0/24"
  send_secondary_ip_range_if_empty = true
}

resource "google_compute_router_nat" "main" {
  name                                = "main"
  router                              = "main"
  nat_ip_allocate_option              = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat  = "ALL_SUBNETWORKS_ALL_IP_RANGES"
  enable_endpoint_independent_mapping = true
}

resource "google_secret_manager_secret" "key" {
  secret_id = "key"

  replication {
    auto {}
  }
}

resource "google_sql_database_instance" "windows" {
  database_version = "SQLSERVER_2017_STANDARD"

  settings {
    tier = "db-custom-2-3840"

    ip_configuration {
      ssl_mode = "ENCRYPTED_ONLY"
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
  value = google_kms_key_ring.main.id
}

output "subnetwork" {
  value = google_compute_subnetwork.main.id
}
