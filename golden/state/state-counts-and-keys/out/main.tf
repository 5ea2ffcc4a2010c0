# What the state must carry over: counts of one and none, an alias, dotted keys, numbers and bools.
# proof: none, check-states takes it to 1.x with its state
provider "random" {
  alias = "secrets"
}

data "terraform_remote_state" "network" {
  backend = "local"

  config = {
    path = "network.json"
  }
}

resource "random_id" "one" {
  count       = 1
  byte_length = 8

  keepers = {
    vpc = data.terraform_remote_state.network.outputs.vpc_id
  }
}

resource "random_id" "none" {
  count       = 0
  byte_length = 8
}

resource "random_string" "token" {
  provider  = random.secrets
  length    = 16
  special   = false
  min_upper = 2
}

resource "null_resource" "labels" {
  depends_on = [random_id.one, random_string.token]

  triggers = {
    "kubernetes.io/role" = "node"
    "app.version"        = "1.10"
    replicas             = 3
    ratio                = 0.5
    public               = "1"
  }
}

output "one" {
  value = random_id.one[0].hex
}

output "none" {
  value = try(random_id.none[0].hex, "")
}

output "labels_id" {
  value = null_resource.labels.id
}

output "token" {
  value     = random_string.token.result
  sensitive = true
}
