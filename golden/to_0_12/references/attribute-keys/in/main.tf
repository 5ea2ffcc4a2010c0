# After a map attribute the rest is one key. A number between dots is a position.

resource "null_resource" "single" {
  triggers = {
    "k8s.io/role" = "elb"
    "a.b.c"       = "deep"
    "0"           = "zero"
    "1st"         = "first"
    plain         = "plain"
    with-dash     = "dash"
  }
}

resource "null_resource" "many" {
  count = 2

  triggers = {
    "a.b" = "item-${count.index}"
  }
}

resource "random_shuffle" "order" {
  input = ["a", "b"]
}

output "deep" {
  value = "${null_resource.single.triggers.a.b.c}"
}

output "digit" {
  value = "${null_resource.single.triggers.0}"
}

output "digit_led" {
  value = "${null_resource.single.triggers.1st}"
}

output "of_all" {
  value = "${null_resource.many.*.triggers.a.b}"
}

output "position" {
  value = "${random_shuffle.order.result.1}"
}

output "plain" {
  value = "${null_resource.single.triggers.plain} ${null_resource.single.triggers.with-dash}"
}
