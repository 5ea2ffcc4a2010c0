# proof: later

resource "random_pet" "node" {
  for_each = toset(["a"])

  provisioner "local-exec" {
    when    = destroy
    command = "echo ${random_pet.node[each.key].id} ${join(",", [for n in [1] : n])}"
  }
}
