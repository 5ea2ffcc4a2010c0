name    = "app" # outranks TF_VAR_name
owner   = "app" # outranked by common.tfvars
count_  = 2
enabled = true
zones   = ["a", "b"]

limits = {
  cpu = 4
}

rules = [
  { port = 80 },
  { port = 443, note = "tls" },
]
