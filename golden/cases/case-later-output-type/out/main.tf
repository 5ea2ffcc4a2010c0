# An output's type is a type, and no call of list() or map().
# proof: latest

terraform {
  required_version = ">= 1.15"
}
output "a" {
  type  = list(string)
  value = ["x"]
}
output "b" {
  type  = map(string)
  value = {}
}
