# Reading one instance fails when the count is 0, which is reported unless something guards it.

variable "create" {
  default = "true"
}

resource "random_pet" "optional" {
  count = "${var.create ? 1 : 0}"
}

resource "null_resource" "guarded" {
  count = "${var.create ? 1 : 0}"

  triggers = {
    name = "${random_pet.optional.id}"
  }
}

output "unguarded" {
  value = "${random_pet.optional.id}"
}

output "joined" {
  value = "${join("", random_pet.optional.*.id)}"
}

output "padded" {
  value = "${element(concat(random_pet.optional.*.id, list("")), 0)}"
}
