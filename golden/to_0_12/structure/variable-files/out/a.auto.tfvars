quotas = {
  cpu    = 8
  memory = 32
}
