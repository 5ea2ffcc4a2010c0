# With a number on the left, a string on the right is read as a number.
# run: -var expected=3
# run: -var leader=0

variable "expected" {
  type    = number
  default = 2
}

variable "leader" {
  type    = number
  default = 1
}

resource "null_resource" "node" {
  count = 2

  triggers = {
    role = count.index == var.leader ? "leader" : "follower"
  }
}

output "complete" {
  value = length(null_resource.node[*].id) == var.expected
}
