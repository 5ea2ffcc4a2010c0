module "key" {
  source = "./key"
}

output "private" {
  value = "${module.key.private}"
}

output "public" {
  value = "${module.key.public}"
}
