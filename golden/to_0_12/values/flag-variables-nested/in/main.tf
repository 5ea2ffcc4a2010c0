# Bare bools at several depths, in a map whose values differ in shape.

module "task" {
  source = "./task"

  definition = {
    essential = false
    computed  = "${terraform.workspace == "default"}"
    command   = ["serve", true]
    ports     = [{ port = 80, public = true }]
    labels    = { traced = true }
  }
}

output "json" {
  value = "${module.task.json}"
}
