provider "template" {}

data "template_file" "motd" {
  template = "Welcome"
}

output "text" {
  value = "${data.template_file.motd.rendered}"
}
