variable "key" {
  type = string
}

data "terraform_remote_state" "dns" {
  backend = "s3"

  config = {
    bucket = "acme-state"
    key    = var.key
  }
}

output "dns" {
  value = [data.terraform_remote_state.dns.outputs.ids]
}
