# proof: none, a module is refused
output "names" {
  value = [for name in ["a", "b"] : upper(name)]
}
