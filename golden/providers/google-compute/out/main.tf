# proof: none, it needs a cloud
provider "google" {
  project                         = var.project
  region                          = "us-central1"
  add_terraform_attribution_label = false
}

variable "project" {
  type = string
}

variable "flow_logs" {
  type    = bool
  default = true
}

resource "google_compute_network" "main" {
  name = "main"
}

resource "google_compute_subnetwork" "main" {
  name          = "main"
  network       = google_compute_network.main.id
  ip_cidr_range = "10.0.0.0/24"

  dynamic "log_config" {
    for_each = var.flow_logs ? [1] : []
    content {
      aggregation_interval = "INTERVAL_5_SEC"
    }
  }
}

resource "google_compute_firewall" "open" {
  name          = "open"
  network       = "default"
  source_ranges = ["0.0.0.0/0"]

  allow {
    protocol = "icmp"
  }
}

resource "google_compute_firewall" "tagged" {
  name        = "tagged"
  network     = "default"
  source_tags = ["web"]

  allow {
    protocol = "icmp"
  }
}

resource "google_compute_instance" "web" {
  count        = 2
  name         = "web-${count.index}"
  machine_type = "n1-standard-1"

  scratch_disk {
    interface = "SCSI"
  }

  network_interface {
    network    = "default"
    network_ip = "10.0.0.${count.index + 2}"
    access_config {}
  }

  boot_disk {
    initialize_params {
      size  = 20
      image = "debian-9"
    }
  }

  timeouts {
    create = "10m"
  }
}

resource "google_compute_instance_group_manager" "recreating" {
  name               = "recreating"
  base_instance_name = "web"

  update_policy {
    type           = "PROACTIVE"
    minimal_action = "REPLACE"
  }

  version {
    instance_template = "web"
  }
}

resource "google_compute_instance_group_manager" "idle" {
  name               = "idle"
  base_instance_name = "web"

  version {
    instance_template = "web"
  }
}

resource "google_compute_health_check" "tcp" {
  name = "tcp"

  tcp_health_check {
    port = 80
  }
}

resource "google_compute_region_backend_service" "web" {
  name                            = "web"
  health_checks                   = [google_compute_health_check.tcp.self_link]
  connection_draining_timeout_sec = 0

  backend {
    group          = google_compute_instance_group_manager.idle.instance_group
    balancing_mode = "CONNECTION"
  }
}

resource "google_project_iam_member" "viewer" {
  role    = "roles/viewer"
  member  = "group:ops@example.com"
  project = var.project
}

output "ids" {
  value = google_compute_instance.web[*].name
}

output "subnetwork" {
  value = "${google_compute_subnetwork.main.region}/${google_compute_subnetwork.main.name}"
}

output "public_ips" {
  value = google_compute_instance.web[*].network_interface[0].access_config[0].nat_ip
}
