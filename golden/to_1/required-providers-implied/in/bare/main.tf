resource "hcp_hvn" "main" {
  for_each = toset(["a"])
}
