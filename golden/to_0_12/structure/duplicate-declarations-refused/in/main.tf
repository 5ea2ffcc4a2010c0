# proof: none, the two declarations differ

locals {
  port = 80
}

output "url" {
  value = "a"
}
