# Every resource had a count attribute, and a count.index.
# run: -var size=0

variable "size" {
  default = 2
}

resource "null_resource" "many" {
  count = "${var.size + 1}"

  triggers = {
    label = "${count.index + 1} of ${var.size + 1}"
  }

  provisioner "local-exec" {
    command = "echo ${self.count * 2}"
  }
}

resource "null_resource" "single" {
  triggers = {
    name  = "web-${count.index}"
    next  = "${format("%02d", count.index + 1)}"
    peers = "${null_resource.many.count}"
  }
}

data "template_file" "each" {
  count    = "${null_resource.many.count}"
  template = "item ${count.index}"
}

data "template_file" "one" {
  template = "item ${count.index}"
}

output "counts" {
  value = "${null_resource.single.count} ${data.template_file.each.count} ${null_resource.many.count / 2}"
}

output "compared" {
  value = "${null_resource.many.count == "3" ? "three" : "other"}"
}

output "rendered" {
  value = "${data.template_file.one.rendered}"
}
