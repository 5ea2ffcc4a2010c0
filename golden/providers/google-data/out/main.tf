# proof: none, it needs a cloud
variable "project" {
  type    = string
  default = ""
}

resource "google_project" "main" {
  name            = "main"
  project_id      = "example-main"
  org_id          = "1234"
  deletion_policy = "ABANDON"
}

resource "google_project_service" "sql" {
  project            = google_project.main.project_id
  service            = "sqladmin.googleapis.com"
  disable_on_destroy = true
}

resource "google_project_iam_member" "unset" {
  role    = "roles/viewer"
  member  = "group:ops@example.com"
  project = data.google_project.current.project_id
}

data "google_project" "current" {}

resource "google_project_iam_member" "blank" {
  # TF-UPGRADE-TODO: the google provider 4.0 changed project.
  # A blank one is no longer the provider's project. Give the project's id.
  project = var.project
  role    = "roles/browser"
  member  = "group:ops@example.com"
}

resource "google_storage_bucket" "logs" {
  name                        = "logs"
  uniform_bucket_level_access = true
  location                    = "US"

  lifecycle_rule {
    action {
      type = "Delete"
    }

    condition {
      age        = 30
      with_state = "ARCHIVED"
    }
  }

  lifecycle_rule {
    action {
      type = "Delete"
    }

    condition {
      age        = 365
      with_state = "LIVE"
    }
  }
}

resource "google_sql_database_instance" "private" {
  deletion_protection = false
  database_version    = "MYSQL_5_6"

  settings {
    tier = "db-f1-micro"

    ip_configuration {
      private_network = "projects/example-main/global/networks/main"
      ssl_mode        = "TRUSTED_CLIENT_CERTIFICATE_REQUIRED"
      ipv4_enabled    = false
    }
  }
}

resource "google_bigtable_instance" "events" {
  name                = "events"
  deletion_protection = false

  cluster {
    cluster_id = "events-1"
    zone       = "us-central1-a"
    num_nodes  = 3
  }
}

resource "google_cloudfunctions_function" "notify" {
  name    = "notify"
  runtime = "nodejs8"

  # TF-UPGRADE-TODO: the google provider 3.0 changed the default of event_trigger.
  # Check that the function has this event_type, or the plan will replace it.
  event_trigger {
    event_type = "google.pubsub.topic.publish"
    resource   = "events"
  }
}
