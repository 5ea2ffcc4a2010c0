output "names" {
  value = "${list("a", "b")}"
}
