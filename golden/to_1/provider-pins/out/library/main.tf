variable "name" {}

resource "kubernetes_namespace" "own" {
  metadata {
    name = var.name
  }
}
