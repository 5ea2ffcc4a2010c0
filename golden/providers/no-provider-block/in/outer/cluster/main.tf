provider "kubernetes" {
  host             = "https://cluster.example.com"
  load_config_file = false
}

resource "kubernetes_namespace" "shop" {
  metadata {
    name = "${lower("Shop")}"
  }
}
