# A .tf.json file follows the same 0.11 rules as the .tf file next to it.

variable "players" {
  type    = list(string)
  default = ["ada", "bo", "cy"]
}

output "players" {
  value = length(random_shuffle.draw.input)
}
