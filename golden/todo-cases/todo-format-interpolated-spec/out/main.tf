# proof: none, no rewrite keeps it
# 0.11 appends %!(EXTRA string=a) for an argument that the interpolated format does not use.
variable "name" {
  type    = string
  default = "web"
}

output "host" {
  # TF-UPGRADE-TODO: 0.12 prints a verb of this format otherwise than 0.11 did, or refuses it.
  # Compare the result under both releases.
  value = format("${var.name}-node", "a")
}
