# A bogus argument was never checked while the count was 0.

variable "size" {
  type    = string
  default = "small"
}

resource "null_resource" "is_known" {
  # The message that the user sees.
  count = contains(["small", "large"], var.size) ? 0 : tonumber("ERROR: size must be small or large")
}

resource "null_resource" "is_short" {
  # likewise
  count = floor(length(var.size) / 20) < 1 ? 0 : tonumber("size is too long")
}

resource "null_resource" "ordinary" {
  count    = 1
  triggers = {}
}
