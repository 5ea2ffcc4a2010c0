# Blocks of which the provider now wants exactly one argument, or at least one.
# proof: none, it needs a cloud
variable "main_class" {
  type    = string
  default = ""
}

variable "queries" {
  type    = list(string)
  default = []
}

resource "google_dataproc_job" "spark" {
  placement {
    cluster_name = "jobs"
  }

  spark_config {
    main_class        = var.main_class != "" ? var.main_class : null
    main_jar_file_uri = "gs://jobs/main.jar"
  }
}

resource "google_dataproc_job" "hive" {
  placement {
    cluster_name = "jobs"
  }

  hive_config {
    query_file_uri = "gs://jobs/query.sql"
    query_list     = length(var.queries) > 0 ? var.queries : null
  }
}

resource "google_compute_instance_from_template" "web" {
  name                     = "web"
  source_instance_template = "web"

  boot_disk {
    auto_delete = true
  }
}

resource "google_compute_node_template" "any" {
  name = "any"
}

resource "google_cloudbuild_trigger" "no_branch" {
  filename = "build.yaml"

  # TF-UPGRADE-TODO: the google provider 3.0 changed trigger_template.
  # It now needs a branch_name, a tag_name or a commit_sha.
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

  # TF-UPGRADE-TODO: the google provider 3.0 changed list_policy.
  # It now needs allow or deny. To inherit the parent's policy, write restore_policy instead.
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
