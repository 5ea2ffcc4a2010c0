# proof: none, it needs a cloud
provider "google" {
  version = "~> 2.5"
  project = "${var.project}"
  region  = "us-central1"
}

variable "project" {}

variable "flow_logs" {
  default = true
}

resource "google_compute_network" "main" {
  name = "main"
}

resource "google_compute_subnetwork" "main" {
  name             = "main"
  network          = "${google_compute_network.main.id}"
  ip_cidr_range    = "10.0.0.0/24"
  enable_flow_logs = "${var.flow_logs}"
}

resource "google_compute_firewall" "open" {
  name    = "open"
  network = "default"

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
  count          = 2
  name           = "web-${count.index}"
  machine_type   = "n1-standard-1"
  create_timeout = 10

  disk {
    image = "debian-9"
    size  = 20
  }

  scratch_disk {}

  scheduling {}

  network_interface {
    network       = "default"
    address       = "10.0.0.${count.index + 2}"
    access_config = {}
  }
}

resource "google_compute_instance_group_manager" "recreating" {
  name               = "recreating"
  base_instance_name = "web"
  instance_template  = "web"
}

resource "google_compute_instance_group_manager" "idle" {
  name               = "idle"
  base_instance_name = "web"
  instance_template  = "web"
  update_strategy    = "NONE"
}

resource "google_compute_health_check" "tcp" {
  name = "tcp"

  tcp_health_check {}
}

resource "google_compute_region_backend_service" "web" {
  name          = "web"
  health_checks = ["${google_compute_health_check.tcp.self_link}"]

  backend {
    group = "${google_compute_instance_group_manager.idle.instance_group}"
  }
}

resource "google_project_iam_member" "viewer" {
  role   = "roles/viewer"
  member = "group:ops@example.com"
}

output "ids" {
  value = "${google_compute_instance.web.*.id}"
}

output "subnetwork" {
  value = "${google_compute_subnetwork.main.id}"
}

output "public_ips" {
  value = "${google_compute_instance.web.*.network_interface.0.access_config.0.assigned_nat_ip}"
}
