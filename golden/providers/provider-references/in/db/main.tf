resource "aws_db_instance" "main" {
  instance_class = "db.t3.micro"
}

output "instance" {
  value     = aws_db_instance.main
  sensitive = true
}
