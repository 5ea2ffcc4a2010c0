# proof: later

data "template_file" "greeting" {
  for_each = { en = "Hello", fr = "Bonjour" }
  template = <<-EOT
    $${language}:
      $${word}, "world"
  EOT
  vars = {
    language = each.key
    word     = each.value
  }
}

data "template_file" "banner" {
  template = file("banner.tpl")
}

output "text" {
  value = [data.template_file.greeting["fr"].rendered, data.template_file.banner.rendered]
}
