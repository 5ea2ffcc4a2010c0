# proof: none, it needs a cluster
variable "token" {
  type = string
}

provider "kubernetes" {
  config_context = "staging"
  # TF-UPGRADE-TODO: the kubernetes provider 2.0 changed the default of config_path.
  # It no longer reads KUBECONFIG. If you set that, delete this and set KUBE_CONFIG_PATH.
  config_path = "~/.kube/config"
}

provider "kubernetes" {
  alias = "direct"
  host  = "https://cluster.example.com"
  token = var.token
}

provider "helm" {
  # TF-UPGRADE-TODO: the helm provider 1.0 removed service_account.
  # Helm 3 has no Tiller. Convert its releases with helm 2to3 first, or they will be installed again.
  # service_account = "tiller"

  kubernetes = {
    host  = "https://cluster.example.com"
    token = var.token
  }
}

resource "kubernetes_replication_controller" "web" {
  metadata {
    name = "web"
  }

  spec {
    selector = {
      app = "web"
    }

    template {
      metadata {
        labels = {
          app = "web"
        }
      }

      spec {
        restart_policy                  = "Always"
        automount_service_account_token = false

        container {
          name  = "web"
          image = "nginx"

          resources {
            limits = {
              cpu = "0.5"
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_service" "web" {
  metadata {
    name = "web"
  }

  spec {
    type = "LoadBalancer"

    port {
      port = 80
    }
  }
}

# TF-UPGRADE-TODO: the helm provider 2.0 removed helm_repository.
# Give each helm_release the repository's URL and credentials, in place of its name.
# data "helm_repository" "stable" {
#   name = "stable"
#   url  = "https://charts.example.com"
# }

# TF-UPGRADE-TODO: the helm provider would refuse this, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "helm_release" "redis" {
  name       = "redis"
  repository = "https://charts.example.com"
  chart      = "redis"

  set = [
    {
      name  = "cluster.enabled"
      value = "true"
    },
    {
      name  = "port"
      value = "6379"
      type  = "string"
    },
  ]
}

output "address" {
  value = kubernetes_service.web.status[0].load_balancer[0].ingress[0].ip
}

output "revision" {
  value = helm_release.redis.metadata.revision
}
