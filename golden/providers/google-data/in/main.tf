# proof: none, it needs a cloud
variable "project" {
  default = ""
}

resource "google_project" "main" {
  name        = "main"
  project_id  = "example-main"
  org_id      = "1234"
  folder_id   = ""
  skip_delete = true
}

resource "google_project_service" "sql" {
  project = "${google_project.main.id}"
  service = "sqladmin.googleapis.com"
}

resource "google_project_iam_member" "unset" {
  role   = "roles/viewer"
  member = "group:ops@example.com"
}

resource "google_project_iam_member" "blank" {
  project = "${var.project}"
  role    = "roles/browser"
  member  = "group:ops@example.com"
}

resource "google_storage_bucket" "logs" {
  name               = "logs"
  bucket_policy_only = true

  lifecycle_rule {
    action {
      type = "Delete"
    }

    condition {
      age = 30
    }
  }

  lifecycle_rule {
    action {
      type = "Delete"
    }

    condition {
      age     = 365
      is_live = true
    }
  }
}

resource "google_sql_database_instance" "private" {
  settings {
    tier             = "db-f1-micro"
    replication_type = "SYNCHRONOUS"

    ip_configuration {
      private_network = "projects/example-main/global/networks/main"
      require_ssl     = true
    }
  }
}

resource "google_bigtable_instance" "events" {
  name       = "events"
  cluster_id = "events-1"
  zone       = "us-central1-a"
  num_nodes  = 3
}

resource "google_cloudfunctions_function" "notify" {
  name          = "notify"
  runtime       = "nodejs8"
  trigger_topic = "events"
}
