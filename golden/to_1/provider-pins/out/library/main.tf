variable "name" {
  type = string
}

resource "kubernetes_namespace" "own" {
  metadata {
    name = var.name
  }
}
