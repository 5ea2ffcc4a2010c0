# proof: until-0.12, 1.x lets a destroy-time provisioner read only self
variable "names" {
  default = ["a", "b"]
}

# When the list shrinks, the instance that goes has an index past its end.
resource "null_resource" "host" {
  count = "${length(var.names)}"

  triggers {
    name = "${element(var.names, count.index)}"
  }

  provisioner "local-exec" {
    when    = "destroy"
    command = "echo ${element(var.names, count.index)}"
  }
}
