# The %.0s verb swallows its argument, an old way to repeat text once per element.

variable "columns" {
  type    = list(string)
  default = ["id", "name", "email"]
}

output "placeholders" {
  value = join(", ", formatlist("?%s", [for item in var.columns : ""]))
}

resource "random_pet" "schema" {}

output "ready" {
  value = format("done%s", replace(random_pet.schema.id, "/(?s).*/", ""))
}
