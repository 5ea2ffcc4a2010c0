# proof: none, the upgraded module refuses the value

module "jobs" {
  source = "./jobs"
  # TF-UPGRADE-TODO: the module now declares "jobs" as list(string), which refuses this value.
  # Widen the variable's type in that module, for instance to any.
  jobs  = [{ name = "a" }]
  names = split(",", "a,b")
}
