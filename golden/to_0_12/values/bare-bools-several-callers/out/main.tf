# Each caller spells the flag its own way, and each keeps the text that it had.

module "bare" {
  source = "./flag"
  on     = true
}

module "quoted" {
  source = "./flag"
  on     = "true"
}

module "computed" {
  source = "./flag"
  on     = tostring(1 < 2)
}

module "digit" {
  source = "./flag"
  on     = 0
}

module "unset" {
  source = "./flag"
}

output "texts" {
  value = "${module.bare.text} ${module.quoted.text} ${module.computed.text} ${module.digit.text} ${module.unset.text}"
}

output "from_child" {
  value = module.bare.literals
}

output "kept_in_the_root" {
  # TF-UPGRADE-TODO: 0.11 kept this a bool in the outputs of a root, but gave a caller "1" or "0".
  # If this module is only ever called, write "1" or "0".
  value = { on = true, flags = [true, false] }
}
