resource "aws_eip" "nat" {
  vpc = true
}

output "ips" {
  value = aws_eip.nat[*].public_ip
}
