terraform {
  required_version = ">= 1.0"

  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "~> 3.1"
    }
    kubernetes = {
      source  = "hashicorp/kubernetes"
      version = "~> 3.1"
    }
  }
}

provider "helm" {
  # TF-UPGRADE-TODO: the helm provider 2.0 changed the default of kubernetes.
  # It no longer reads KUBECONFIG. If you set that, delete this and set KUBE_CONFIG_PATH.
  kubernetes = { config_path = "~/.kube/config" }
}

provider "kubernetes" {
  # TF-UPGRADE-TODO: the kubernetes provider 2.0 changed the default of config_path.
  # It no longer reads KUBECONFIG. If you set that, delete this and set KUBE_CONFIG_PATH.
  config_path = "~/.kube/config"
}
