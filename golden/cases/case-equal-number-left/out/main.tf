# With a number on the left, a string on the right is read as a number.
# run: -var expected=3
# run: -var leader=0

variable "expected" {
  default = "2"
}

variable "leader" {
  default = "1"
}

resource "null_resource" "node" {
  count = 2

  triggers = {
    role = count.index == tonumber(var.leader) ? "leader" : "follower"
  }
}

output "complete" {
  value = length(null_resource.node[*].id) == tonumber(var.expected)
}
