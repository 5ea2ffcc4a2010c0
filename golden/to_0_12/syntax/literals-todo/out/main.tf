# proof: none, 0.12 normalises the text

terraform {
  required_version = ">= 0.12.20"
}

output "decomposed" {
  # TF-UPGRADE-TODO: 0.12 normalises this text to Unicode NFC, which changes its bytes and any hash of them.
  # Check the plan for what depends on its exact bytes.
  value = "${md5("plain")} é"
}

output "composed" {
  value = "é"
}
