# proof: repaired
# The child is as an upgrade left it. Bare bools stay bools, and a computed one becomes a string.

module "bare" {
  source  = "./child"
  enabled = true
  debug   = false
  options = { spot = true }
}

module "computed" {
  source  = "./child"
  enabled = tostring(terraform.workspace == "default")
  debug   = tostring(terraform.workspace != "default")
  options = { spot = tostring(1 < 2) }
}

output "summary" {
  value = "${module.bare.summary} ${module.computed.summary}"
}
