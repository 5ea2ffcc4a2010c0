provider "template" {
  version = "~> 2.1"
}

module "motd" {
  source = "./motd"

  providers = {
    template = "template"
  }
}

output "motd" {
  value = "${module.motd.text}"
}
