resource "aws_db_instance" "main" {
  instance_class = "db.t3.micro"
}

output "database" {
  value = aws_db_instance.main.identifier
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
