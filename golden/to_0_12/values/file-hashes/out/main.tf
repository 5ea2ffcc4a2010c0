# Hashes and base64 of a file read its bytes.

variable "name" {
  type    = string
  default = "blob.bin"
}

locals {
  # Read once, hashed twice.
  # payload = "${file("${path.module}/${var.name}")}"
  # relayed = "${local.payload}"
  notes = file("notes.txt")
}

output "digests" {
  value = "${filemd5("${path.module}/${var.name}")}:${filesha256("${path.module}/${var.name}")}"
}

output "wrapped" {
  value = filebase64sha256("blob.bin")
}

output "parenthesised" {
  value = filesha1(var.name)
}

output "nested" {
  value = substr(filesha512("${path.module}/${var.name}"), 0, 8)
}

output "encoded" {
  value = filebase64("blob.bin")
}

output "text" {
  value = "${filemd5("notes.txt")} ${chomp(local.notes)}"
}

output "not_a_file" {
  value = md5("${file("notes.txt")}salt")
}
