version = "2.0" # pinned
