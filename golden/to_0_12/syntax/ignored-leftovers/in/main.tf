terraform {
  # Misspelt, so it never applied.
  required_verison = ">= 0.11"
}

# From the days of Atlas.
atlas {
  name = "example/site" # the environment
}

resource "null_resource" "server" {
  provider = ""

  connection {
    host = "first.example.com"
  }

  connection {
    host = "second.example.com"
  }

  provisioner "local-exec" "greeting" {
    command = "echo hello"
  }
}
