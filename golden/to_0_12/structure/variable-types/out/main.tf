# Types come from defaults, callers, variable files and uses, and never narrow what worked.
# run: -var 'names=["x"]'

variable "names" {
  type    = list(string)
  default = ["a", "b"]
}

variable "mixed" {
  type    = any
  default = { a = ["x"], b = "y" }
}

variable "matrix" {
  type    = list(list(string))
  default = [["a"], ["b", "c"]]
}

variable "unused" {
  type    = list(any) # anything
  default = []
}

variable "text" {
  description = "Stays a string"
  type        = string
  default     = "5"
}

module "child" {
  source  = "./child"
  groups  = { admins = ["ana"], guests = [] }
  even    = [{ name = "a", port = 80 }, { name = "b", port = 81 }]
  uneven  = [{ name = "a" }, { name = "b", port = 81 }]
  ignored = "not a list"
}

output "names" {
  value = var.names
}

output "mixed" {
  value = var.mixed
}

output "matrix" {
  value = var.matrix[1]
}

output "text" {
  value = var.text
}

output "child" {
  value = module.child.summary
}
