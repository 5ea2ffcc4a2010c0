provider "kubernetes" {
  host = "https://cluster.example.com"
}

resource "kubernetes_namespace" "shop" {
  metadata {
    name = lower("Shop")
  }
}
