# TF-UPGRADE-TODO: 0.11 did not load this hidden file by itself, and 0.12 will.
# Delete the file, or take .auto out of its name.
size = "huge"
