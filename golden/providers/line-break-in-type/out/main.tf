# proof: none, no provider has this type
# The name is quoted in a comment, and what follows its line break must not become code.

# TF-UPGRADE-TODO: the null provider 3.3 has no type null_\nlocals {}#.
# The provider's upgrade guides say what takes its place.
resource "null_\nlocals {}#" "odd" {}
