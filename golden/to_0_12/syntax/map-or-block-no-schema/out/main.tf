# proof: none, the provider is unknown

resource "example_server" "web" {
  tags = {
    Name = "web"
  }

  settings = {
    "dotted.key" = "a map"
  }

  disk {
    size = 10
  }

  port { number = 80 }

  port { number = 443 }

  options = {
    a = "b"
  }
}
