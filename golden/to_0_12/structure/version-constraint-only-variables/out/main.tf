# proof: none, there is nothing to apply
