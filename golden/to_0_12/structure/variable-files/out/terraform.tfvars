quotas = {
  memory = 32 # gigabytes
  cpu    = 4
}

# quotas.disk = "100" # never had an effect

zones = ["a", "b"]

pattern = "$${host} $$${port} %%{path}"
mode    = 420

retired = "$${file(\"gone\")}"
