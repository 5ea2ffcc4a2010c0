# An index stands exactly where there is a count.
# run: -var pick=0

variable "pick" {
  type    = number
  default = 1
}

resource "random_pet" "one" {
  count = 1
}

resource "random_pet" "single" {
  provisioner "local-exec" {
    command = "echo ${self.id}"
  }
}

resource "random_shuffle" "many" {
  count = 2
  input = ["a", "b", "c"]
}

data "template_file" "one" {
  count    = 1
  template = "text"
}

module "reader" {
  source = "./reader"
  ids    = [random_pet.single.id]
}

output "index_added" {
  value = "${random_pet.one[0].id} ${data.template_file.one[0].rendered}"
}

output "index_dropped" {
  value = "${random_pet.single.id} ${random_pet.single.id}"
}

output "splat_of_single" {
  value = "${join(",", [random_pet.single.id])} ${length([random_pet.single.id])}"
}

output "picked" {
  value = random_shuffle.many[var.pick].input[0]
}

output "first_of_each" {
  value = random_shuffle.many[*].input[0]
}

output "wraps_around" {
  value = element(random_pet.one[*].id, 5)
}

output "through_child" {
  value = module.reader.first
}
