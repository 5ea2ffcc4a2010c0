# proof: none, 0.12 has no such verbs

variable "pattern" {
  type    = string
  default = "node-%d"
}

output "hex" {
  # TF-UPGRADE-TODO: 0.12 prints a verb of this format otherwise than 0.11 did, or refuses it.
  # Compare the result under both releases.
  value = format("%x", "abc")
}

output "character" {
  # TF-UPGRADE-TODO: 0.12 prints a verb of this format otherwise than 0.11 did, or refuses it.
  # Compare the result under both releases.
  value = format("%c", 65)
}

output "list" {
  # TF-UPGRADE-TODO: 0.12 prints a verb of this format otherwise than 0.11 did, or refuses it.
  # Compare the result under both releases.
  value = format("%v", ["a", "b"])
}

output "unfit_variable" {
  # TF-UPGRADE-TODO: 0.12 prints a verb of this format otherwise than 0.11 did, or refuses it.
  # Compare the result under both releases.
  value = format(var.pattern, "7")
}

output "fitting_variable" {
  value = format(var.pattern, 7)
}
