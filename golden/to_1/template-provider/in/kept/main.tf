provider "template" {}

data "template_cloudinit_config" "boot" {
  part {
    content = "true"
  }
}
