resource "aws_db_instance" "main" {
  instance_class = "db.t3.micro"
}

output "database" {
  # TF-UPGRADE-TODO: the aws provider 5.0 changed id, and nothing shows which release this code is on.
  # If an earlier one last applied it, read identifier in its place.
  value = aws_db_instance.main.id
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 6.46"
    }
  }
}
