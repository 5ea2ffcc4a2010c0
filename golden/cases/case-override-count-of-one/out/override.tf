resource "null_resource" "web" {
  # count = 1

  triggers = {
    size = "small"
  }
}
