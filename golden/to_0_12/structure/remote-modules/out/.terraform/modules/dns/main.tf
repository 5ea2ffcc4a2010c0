terraform {
  required_version = ">= 0.12.20"
}

output "zone" {
  value = lower("Example.com")
}
