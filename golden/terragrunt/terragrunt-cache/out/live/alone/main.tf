module "name" {
  source = "../../modules/name"
}

output "text" {
  value = module.name.text
}
