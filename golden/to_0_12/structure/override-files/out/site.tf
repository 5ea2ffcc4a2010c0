locals {
  added = "new" # only here
}

# Overrides nothing.
output "extra" {
  value = null_resource.many[*].id
}
