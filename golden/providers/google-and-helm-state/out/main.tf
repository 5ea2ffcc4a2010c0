# proof: none, it needs a cloud
resource "google_container_node_pool" "web" {
  name     = "web"
  cluster  = "main"
  location = "europe-west1"
}

resource "helm_release" "redis" {
  name  = "redis"
  chart = "redis"

  set = [
    {
      name  = "port"
      value = "6379"
      type  = "string"
    },
  ]
}
