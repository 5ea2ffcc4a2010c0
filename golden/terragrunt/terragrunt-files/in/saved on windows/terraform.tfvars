terragrunt = {
	# Café
	prevent_destroy = true
}
name = "café"