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

variable "replicas" {
  type = number
}

resource "random_pet" "off" {
  count = var.replicas
  # TF-UPGRADE-TODO: the schema of "random_pet" has no "colour", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  colour = "never checked"
}

output "order" {
  # TF-UPGRADE-TODO: this depends on the order of a set, which 0.12 changes.
  # If it has several elements, check the plan, and name the ones that are meant.
  value = join(",", data.archive_file.site.excludes)
}

output "nested" {
  # TF-UPGRADE-TODO: the state has a key with a dot in this map, which 0.11 nested and 0.12 keeps whole.
  # Check what reads this map.
  value = data.external.dotted.result
}
