# proof: none, it needs S3
terraform {
  backend "s3" {
    bucket = "acme-state"
    key    = "network/terraform.tfstate"
  }
}

output "ids" {
  value = ["a", "b"]
}
