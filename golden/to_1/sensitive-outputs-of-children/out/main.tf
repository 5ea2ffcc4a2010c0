module "key" {
  source = "./key"
}

output "private" {
  value     = module.key.private
  sensitive = true
}

output "public" {
  value = module.key.public
}
