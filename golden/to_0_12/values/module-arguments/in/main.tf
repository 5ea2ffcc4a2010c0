# proof: none, the upgraded module refuses the value

module "jobs" {
  source = "./jobs"
  jobs   = [{ name = "a" }]
  names  = ["${split(",", "a,b")}"]

  port    = ""
  retries = "3"
  paused  = "no"
  logged  = "True"
}
