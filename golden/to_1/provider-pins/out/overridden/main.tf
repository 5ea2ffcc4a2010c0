provider "aws" {
  version = "~> 1.0"
}
