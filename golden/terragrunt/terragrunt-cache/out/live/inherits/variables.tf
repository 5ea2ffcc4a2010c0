variable "stage" {
  description = "Not used, but Terragrunt passes it."
  default     = null
}
