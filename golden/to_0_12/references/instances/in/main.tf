# An index stands exactly where there is a count.
# run: -var pick=0

variable "pick" {
  default = "1"
}

resource "random_pet" "one" {
  count = 1
}

resource "random_pet" "single" {
  provisioner "local-exec" {
    command = "echo ${random_pet.single.id}"
  }
}

resource "random_shuffle" "many" {
  count = 2
  input = ["a", "b", "c"]
}

data "template_file" "one" {
  count    = "1"
  template = "text"
}

module "reader" {
  source = "./reader"
  ids    = "${random_pet.single.*.id}"
}

output "index_added" {
  value = "${random_pet.one.id} ${data.template_file.one.rendered}"
}

output "index_dropped" {
  value = "${random_pet.single.0.id} ${random_pet.single.*.id[0]}"
}

output "splat_of_single" {
  value = "${join(",", random_pet.single.*.id)} ${length(random_pet.single.*.id)}"
}

output "picked" {
  value = "${random_shuffle.many.*.input.0[var.pick]}"
}

output "first_of_each" {
  value = "${random_shuffle.many.*.input.0}"
}

output "wraps_around" {
  value = "${element(random_pet.one.*.id, 5)}"
}

output "through_child" {
  value = "${module.reader.first}"
}
