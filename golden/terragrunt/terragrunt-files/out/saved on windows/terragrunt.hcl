# Café
prevent_destroy = true
