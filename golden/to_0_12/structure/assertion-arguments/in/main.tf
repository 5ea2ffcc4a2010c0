# A bogus argument was never checked while the count was 0.

variable "size" {
  default = "small"
}

resource "null_resource" "is_known" {
  count = "${contains(list("small", "large"), var.size) ? 0 : 1}"

  # The message that the user sees.
  "ERROR: size must be small or large" = true
}

resource "null_resource" "is_short" {
  count = "${length(var.size) / 20}"
  error = "size is too long" # likewise
}

resource "null_resource" "ordinary" {
  count    = 1
  triggers = {}
}
