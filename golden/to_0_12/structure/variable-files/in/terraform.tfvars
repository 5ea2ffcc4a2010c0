quotas {
  memory = 32 # gigabytes
  cpu    = 4
}

quotas.disk = "100" # never had an effect

zones = ["a"]
zones = ["b"]

"pattern" = "${host} $${port} %{path}",
mode = 0644

retired = "${file("gone")}"
