${join(",", list("a", "b"))}
