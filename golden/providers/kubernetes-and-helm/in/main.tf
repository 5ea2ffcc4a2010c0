# proof: none, it needs a cluster
variable "token" {}

provider "kubernetes" {
  config_context = "staging"
}

provider "kubernetes" {
  alias            = "direct"
  host             = "https://cluster.example.com"
  token            = "${var.token}"
  load_config_file = false
}

provider "helm" {
  service_account = "tiller"

  kubernetes {
    host             = "https://cluster.example.com"
    token            = "${var.token}"
    load_config_file = false
  }
}

resource "kubernetes_replication_controller" "web" {
  metadata {
    name = "web"
  }

  spec {
    selector {
      app = "web"
    }

    template {
      restart_policy = "Always"

      container {
        name  = "web"
        image = "nginx"

        resources {
          limits {
            cpu = "0.5"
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

data "helm_repository" "stable" {
  name = "stable"
  url  = "https://charts.example.com"
}

resource "helm_release" "redis" {
  name       = "redis"
  repository = "${data.helm_repository.stable.metadata.0.name}"
  chart      = "redis"

  set {
    name  = "cluster.enabled"
    value = "true"
  }

  set_string {
    name  = "port"
    value = "6379"
  }
}

output "address" {
  value = "${kubernetes_service.web.load_balancer_ingress.0.ip}"
}

output "revision" {
  value = "${helm_release.redis.metadata.0.revision}"
}
