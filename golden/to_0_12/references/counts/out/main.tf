# Every resource had a count attribute, and a count.index.
# run: -var size=0

variable "size" {
  type    = number
  default = 2
}

resource "null_resource" "many" {
  count = var.size + 1

  triggers = {
    label = "${count.index + 1} of ${var.size + 1}"
  }

  provisioner "local-exec" {
    command = "echo ${(var.size + 1) * 2}"
  }
}

resource "null_resource" "single" {
  triggers = {
    name  = "web-0"
    next  = format("%02d", 0 + 1)
    peers = length(null_resource.many[*].id)
  }
}

data "template_file" "each" {
  count    = length(null_resource.many[*].id)
  template = "item ${count.index}"
}

data "template_file" "one" {
  template = "item 0"
}

output "counts" {
  value = "1 ${length(data.template_file.each[*].id)} ${floor(length(null_resource.many[*].id) / 2)}"
}

output "compared" {
  value = length(null_resource.many[*].id) == 3 ? "three" : "other"
}

output "rendered" {
  value = data.template_file.one.rendered
}
