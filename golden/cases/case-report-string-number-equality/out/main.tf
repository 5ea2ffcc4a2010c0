# A number equals the string that spells it, so one broker is picked as leader.
# run: -var leader=2

variable "leader" {
  type    = number
  default = 1
}

resource "null_resource" "broker" {
  count = 3

  triggers = {
    duty = count.index == var.leader ? "lead" : "follow"
  }
}

output "fixed_leader" {
  value = var.leader != 1 ? "moved" : "home"
}
