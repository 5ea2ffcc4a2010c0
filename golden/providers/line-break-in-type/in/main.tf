# proof: none, no provider has this type
# The name is quoted in a comment, and what follows its line break must not become code.

resource "null_\nlocals {}#" "odd" {}
