# proof: none, the upgraded module refuses the value

terraform {
  required_version = ">= 0.12.20"
}

module "jobs" {
  source = "./jobs"
  # TF-UPGRADE-TODO: the module now declares "jobs" as list(string), which refuses this value.
  # Widen the variable's type in that module, for instance to any.
  jobs  = [{ name = "a" }]
  names = split(",", "a,b")

  # TF-UPGRADE-TODO: the module now declares "port" as number, which refuses this value.
  # Widen the variable's type in that module, for instance to any.
  port    = ""
  retries = "3"
  # TF-UPGRADE-TODO: the module now declares "paused" as bool, which refuses this value.
  # Widen the variable's type in that module, for instance to any.
  paused = "no"
  logged = true
}
