# Blocks of which the provider now wants exactly one argument, or at least one.
# proof: none, it needs a cloud
variable "main_class" {
  default = ""
}

variable "queries" {
  default = []
}

resource "google_dataproc_job" "spark" {
  placement {
    cluster_name = "jobs"
  }

  spark_config {
    main_class        = "${var.main_class}"
    main_jar_file_uri = "gs://jobs/main.jar"
  }
}

resource "google_dataproc_job" "hive" {
  placement {
    cluster_name = "jobs"
  }

  hive_config {
    query_file_uri = "gs://jobs/query.sql"
    query_list     = ["${var.queries}"]
  }
}

resource "google_compute_instance_from_template" "web" {
  name                     = "web"
  source_instance_template = "web"

  boot_disk {}
}

resource "google_compute_node_template" "any" {
  name = "any"

  node_type_flexibility {}
}

resource "google_cloudbuild_trigger" "no_branch" {
  filename = "build.yaml"

  trigger_template {
    repo_name = "shop"
  }
}

resource "google_cloudbuild_trigger" "branch" {
  filename = "build.yaml"

  trigger_template {
    branch_name = "main"
  }
}

resource "google_project_organization_policy" "inherited" {
  project    = "shop"
  constraint = "serviceuser.services"

  list_policy {
    inherit_from_parent = true
  }
}

resource "google_project_organization_policy" "denied" {
  project    = "shop"
  constraint = "serviceuser.services"

  list_policy {
    deny {
      all = true
    }
  }
}
