# If you undo the upgrade that tfupgrade made, delete this file too.
terraform {
  required_version = ">= 0.12.20"
}
