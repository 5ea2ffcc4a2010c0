# No child ever saw this.
size = 99
