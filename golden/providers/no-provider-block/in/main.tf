# Without a provider block, the old releases read ~/.kube/config.
# proof: none, it needs a cluster
resource "kubernetes_namespace" "shop" {
  metadata {
    name = "shop"
  }
}

resource "helm_release" "cache" {
  name   = "cache"
  chart  = "stable/redis"
  values = ["${list("a: 1")}"]
}
