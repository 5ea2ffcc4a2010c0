terraform {
  required_providers {
    acmecorp = {
      source = "registry.example.com/tools/acmecorp"
    }
  }
}

resource "acmecorp_team" "ops" {}

output "team" {
  value = acmecorp_team.ops.id
}
