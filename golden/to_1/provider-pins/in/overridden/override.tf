provider "aws" {
  version = ">= 2.0"
}
