version_ = "2.0" # pinned
