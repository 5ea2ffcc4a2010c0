# proof: none, it needs a cloud
variable "node_metadata" {
  type    = string
  default = "EXPOSE"
}

resource "google_container_cluster" "plain" {
  name                  = "plain"
  location              = "us-central1-a"
  node_locations        = ["us-central1-b"]
  enable_shielded_nodes = false
  deletion_protection   = false
}

resource "google_container_cluster" "password" {
  name                  = "password"
  location              = "us-central1"
  enable_shielded_nodes = false
  deletion_protection   = false
  # TF-UPGRADE-TODO: the google provider 3.0 removed addons_config.kubernetes_dashboard.
  # GKE no longer has the add-on. Use the Cloud console, or install the dashboard yourself.
  # kubernetes_dashboard {
  #   disabled = false
  # }

  # TF-UPGRADE-TODO: the google provider 4.0 removed master_auth.
  # GKE has no basic authentication. Sign in with the access_token of data.google_client_config.
  # master_auth {
  #   username = "admin"
  #   password = "an example password"
  # }

  # TF-UPGRADE-TODO: the google provider 4.0 removed pod_security_policy_config.
  # Kubernetes 1.25 removed these policies. Use Pod Security Admission.
  # pod_security_policy_config {
  #   enabled = true
  # }
}

resource "google_container_cluster" "beta" {
  provider              = google-beta
  name                  = "beta"
  location              = "us-central1"
  enable_shielded_nodes = false
  deletion_protection   = false

  addons_config {
    istio_config {
      auth     = "AUTH_NONE"
      disabled = false
    }
  }

  pod_security_policy_config {
    enabled = true
  }

  binary_authorization {
    evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"
  }
}

resource "google_container_node_pool" "beta" {
  provider = google-beta
  cluster  = google_container_cluster.beta.name
  location = google_container_cluster.beta.location

  management {
    auto_repair  = true
    auto_upgrade = false
  }

  node_config {
    sandbox_config {
      sandbox_type = "gvisor"
    }

    workload_metadata_config {
      mode = lookup({ GKE_METADATA_SERVER = "GKE_METADATA", EXPOSE = "GCE_METADATA", UNSPECIFIED = "MODE_UNSPECIFIED" }, var.node_metadata, var.node_metadata)
    }
  }
}

output "groups" {
  value = flatten(google_container_cluster.plain.node_pool[*].managed_instance_group_urls)
}

output "username" {
  value = ""
}
