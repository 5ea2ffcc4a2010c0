# Both hooks need tfupgrade on the PATH. They run on the whole repository, not on the staged files
# alone, because a module is upgraded together with its callers.
- id: tfupgrade
  name: tfupgrade
  description: Upgrades Terraform 0.11 syntax in place.
  entry: tfupgrade --quiet
  language: system
  files: (\.tf(vars)?(\.json)?|(^|/)terragrunt\.hcl)$
  pass_filenames: false
- id: tfupgrade-check
  name: tfupgrade --check
  description: Fails if any Terraform file still needs upgrading.
  entry: tfupgrade --quiet --check
  language: system
  files: (\.tf(vars)?(\.json)?|(^|/)terragrunt\.hcl)$
  pass_filenames: false
