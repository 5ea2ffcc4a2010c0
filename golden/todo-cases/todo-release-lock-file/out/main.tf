# proof: none, the module is refused
# One init by a later Terraform leaves a lock file beside code that only 0.11 has applied.

output "half" { value = "${7 / 2}" }
