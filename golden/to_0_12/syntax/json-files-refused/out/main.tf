# proof: none, the name that the file needs is taken
