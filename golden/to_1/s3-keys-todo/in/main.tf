# proof: none, only the bucket shows which object is meant

terraform {
  required_version = ">= 1.0"

  backend "s3" {
    key = "./terraform.tfstate"
  }
}
