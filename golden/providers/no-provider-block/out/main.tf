# Without a provider block, the old releases read ~/.kube/config.
# proof: none, it needs a cluster
resource "kubernetes_namespace" "shop" {
  metadata {
    name = "shop"
  }
}

# TF-UPGRADE-TODO: the helm provider would refuse this, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "helm_release" "cache" {
  name   = "cache"
  chart  = "stable/redis"
  values = ["a: 1"]
}
