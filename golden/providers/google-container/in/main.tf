# proof: none, it needs a cloud
variable "node_metadata" {
  default = "EXPOSE"
}

resource "google_container_cluster" "plain" {
  name             = "plain"
  zone             = "us-central1-a"
  additional_zones = ["us-central1-b"]

  addons_config {
    kubernetes_dashboard {
      disabled = true
    }
  }

  ip_allocation_policy {
    use_ip_aliases = false
  }

  master_auth {
    username = ""
    password = ""
  }
}

resource "google_container_cluster" "password" {
  name   = "password"
  region = "us-central1"

  addons_config {
    kubernetes_dashboard {
      disabled = false
    }
  }

  master_auth {
    username = "admin"
    password = "an example password"
  }

  pod_security_policy_config {
    enabled = true
  }
}

resource "google_container_cluster" "beta" {
  provider                    = "google-beta"
  name                        = "beta"
  region                      = "us-central1"
  enable_binary_authorization = true

  addons_config {
    istio_config {
      auth = "AUTH_NONE"
    }
  }

  pod_security_policy_config {
    enabled = true
  }
}

resource "google_container_node_pool" "beta" {
  provider = "google-beta"
  cluster  = "${google_container_cluster.beta.id}"
  region   = "${google_container_cluster.beta.region}"

  management {
    auto_repair = true
  }

  node_config {
    sandbox_config {
      sandbox_type = "gvisor"
    }

    workload_metadata_config {
      node_metadata = "${var.node_metadata}"
    }
  }
}

output "groups" {
  value = "${google_container_cluster.plain.instance_group_urls}"
}

output "username" {
  value = "${google_container_cluster.plain.master_auth.0.username}"
}
