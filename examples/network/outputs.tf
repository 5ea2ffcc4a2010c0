output "subnet_ids" {
  value = ["${module.subnets.ids}"]
}

output "gateway_id" {
  value = "${join("", aws_internet_gateway.main.*.id)}"
}
