# 0.11 prints a float from a million up with an exponent; here it comes from length(), which shows no value.
variable "disks" {
  type    = list(string)
  default = ["a", "b"]
}

resource "null_resource" "alarm" {
  triggers = {
    threshold = format("%g", length(var.disks) * 0.5 * 1073741824)
  }
}
