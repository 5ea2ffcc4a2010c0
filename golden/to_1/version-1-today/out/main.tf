# proof: none, no engine here is admitted

terraform {
  required_version = ">= 1.3, != 1.3.2"
}
