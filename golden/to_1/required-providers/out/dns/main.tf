resource "cloudflare_zone" "main" {
  zone = "example.com"
}
