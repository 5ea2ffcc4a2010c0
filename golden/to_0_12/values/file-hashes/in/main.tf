# Hashes and base64 of a file read its bytes.

variable "name" {
  default = "blob.bin"
}

locals {
  # Read once, hashed twice.
  payload = "${file("${path.module}/${var.name}")}"
  relayed = "${local.payload}"
  notes   = "${file("notes.txt")}"
}

output "digests" {
  value = "${md5(local.payload)}:${sha256(local.relayed)}"
}

output "wrapped" {
  value = "${base64sha256("${file("blob.bin")}")}"
}

output "parenthesised" {
  value = "${sha1((file(var.name)))}"
}

output "nested" {
  value = "${substr(sha512(file(format("%s/%s", path.module, var.name))), 0, 8)}"
}

output "encoded" {
  value = "${base64encode(file("blob.bin"))}"
}

output "text" {
  value = "${md5(local.notes)} ${chomp(local.notes)}"
}

output "not_a_file" {
  value = "${md5("${file("notes.txt")}salt")}"
}
