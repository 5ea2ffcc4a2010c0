terragrunt = {
  # Never destroy this.
  prevent_destroy = true
}

size = 3
