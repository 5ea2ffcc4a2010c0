terraform {
  required_version = ">= 0.12.20"
}

# proof: none, this is about comments
# Each comment is printed once, although it passes from one repeated key to the next.
locals {
  sizes = {
    # a = 1 # one
    # a = 2 # two
    a = 3
  }
}
