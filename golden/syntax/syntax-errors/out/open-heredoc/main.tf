locals {
  text = <<EOF
never closed
}
