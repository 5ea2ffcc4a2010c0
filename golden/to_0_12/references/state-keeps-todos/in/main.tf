# proof: none, the state shows that each of these changes

data "archive_file" "site" {
  type        = "zip"
  source_dir  = "site"
  output_path = "site.zip"
  excludes    = ["a.txt", "b.txt", "c.txt", "d.txt"]
}

data "external" "dotted" {
  program = ["cat", "dotted.json"]
}

variable "replicas" {}

resource "random_pet" "off" {
  count  = "${var.replicas}"
  colour = "never checked"
}

output "order" {
  value = "${join(",", data.archive_file.site.excludes)}"
}

output "nested" {
  value = "${data.external.dotted.result}"
}
