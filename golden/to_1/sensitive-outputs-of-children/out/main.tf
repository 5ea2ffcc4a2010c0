module "key" {
  source = "./key"
}

module "stored" {
  source = "./stored"
}

output "private" {
  value     = module.key.private
  sensitive = true
}

output "public" {
  value = module.key.public
}
