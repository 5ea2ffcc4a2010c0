terraform {
  required_version = ">= 0.12.20"
}

output "text" {
  value     = "ann,bob"
  sensitive = true
}
