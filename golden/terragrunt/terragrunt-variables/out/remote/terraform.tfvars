# TF-UPGRADE-TODO: 0.12 does not allow a variable named "version".
# Use the name that the upgraded module gives to it.
version_ = "1.2"
enabled  = true

tags = {
  team = "ops"
}
