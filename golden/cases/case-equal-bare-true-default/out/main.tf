# A bare true default is "1", so it equals neither true nor "true" until -var says so.
# run: -var backups=true
# run: -var backups=0

variable "backups" {
  default = true
}

resource "null_resource" "backup_plan" {
  count = var.backups == "true" ? 1 : 0
}

output "retention_days" {
  value = contains([true, 1, "1"], var.backups) ? 7 : 0
}
