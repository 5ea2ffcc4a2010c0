# Quoted types, bare labels, equals signs and surplus labels.

"variable" name {
  "default" = "web", description = "A name"
}

locals = {
  port = 80 # of the server
}

provider null "surplus" {}

resource /* type */ null_resource /* name */ "server" // header
{
  triggers =
    {
      name = "${var.name}"
    }
}

resource "null_resource" "one_line" { count = 1 triggers { a = "b" } }

output "url" "surplus" { value = "${var.name}:${local.port}" }

variable "holes" {
  default = [, "a",, "b"]
}

variable "no_comma" {
  default = [["a"] ["b"]]
}

output "lists" {
  value = "${concat(var.holes, var.no_comma[1])}"
}
