# proof: none, 0.12 normalises the text

output "decomposed" {
  value = "${md5("plain")} e\u0301"
}

output "composed" {
  value = "\u00e9"
}
