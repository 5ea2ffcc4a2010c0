# proof: none, no engine here is admitted

terraform {
  required_version = "~> 1.3.0, != 1.3.2"
}
