resource "aws_db_instance" "main" {
  instance_class = "db.t3.micro"
  region         = "eu-west-1"
}

output "database" {
  value = aws_db_instance.main.id
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 3.0"
    }
  }
}
