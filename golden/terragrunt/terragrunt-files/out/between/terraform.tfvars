before = 1

# A variable.
after = 2
