provider "aws" {
  version = ">= 2.0, ~> 2.70"
}
