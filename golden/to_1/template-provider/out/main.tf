module "motd" {
  source = "./motd"
}

output "motd" {
  value = module.motd.text
}
