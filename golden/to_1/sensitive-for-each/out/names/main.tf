output "text" {
  value     = "ann,bob"
  sensitive = true
}
