# proof: later

locals {
  greeting = { for key, value in { en = "Hello", fr = "Bonjour" } : key => <<-EOT
    ${key}:
      ${value}, "world"
  EOT
  }

  banner = tostring(templatefile("banner.tpl", {}))
}

output "text" {
  value = [local.greeting["fr"], local.banner]
}
