# A bare true default is "1", so it equals neither true nor "true" until -var says so.
# run: -var backups=true
# run: -var backups=0

variable "backups" {
  type    = string
  default = "1"
}

resource "null_resource" "backup_plan" {
  count = var.backups == "true" ? 1 : 0
}

output "retention_days" {
  value = var.backups == "1" ? 7 : 0
}
