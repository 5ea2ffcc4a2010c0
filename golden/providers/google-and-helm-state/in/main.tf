# proof: none, it needs a cloud
resource "google_container_node_pool" "web" {
  name    = "web"
  cluster = "main"
  region  = "europe-west1"
}

resource "helm_release" "redis" {
  name  = "redis"
  chart = "redis"

  set_string {
    name  = "port"
    value = "6379"
  }
}
