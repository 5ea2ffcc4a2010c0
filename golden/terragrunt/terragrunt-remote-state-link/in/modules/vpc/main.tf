terraform {
  backend "s3" {}
}

output "ids" {
  value = ["a", "b"]
}
