resource "aws_db_instance" "main" {
  instance_class = "db.t3.micro"
}

output "name" {
  value = aws_db_instance.main.id
}
