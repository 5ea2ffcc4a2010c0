# proof: later until-0.12, the JSON file needs a person

terraform {
  required_version = ">= 0.12"
}
