# proof: none, 0.12 has no string for binary data

resource "random_id" "key" {
  byte_length = 16
}

output "compressed" {
  # TF-UPGRADE-TODO: this looks like binary data, and 0.12's strings hold only UTF-8.
  # Pass it on in base64, for instance with filebase64().
  value = base64gzip(file("site.zip"))
}

output "decoded" {
  # TF-UPGRADE-TODO: this looks like binary data, and 0.12's strings hold only UTF-8.
  # Pass it on in base64, for instance with filebase64().
  value = sha1(base64decode(random_id.key.b64_std))
}

output "text" {
  value = base64gzip(file("site.txt"))
}

output "binary_by_content" {
  # TF-UPGRADE-TODO: this looks like binary data, and 0.12's strings hold only UTF-8.
  # Pass it on in base64, for instance with filebase64().
  value = file("${path.module}/latin1.dat")
}

output "text_by_content" {
  value = file("${path.module}/plain.bin")
}

output "decodes_to_text" {
  value = sha1(base64decode("aGVsbG8="))
}
