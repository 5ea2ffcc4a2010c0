# Keys given to map() may be references, keywords or text that is no identifier.
# run: -var cluster=blue

variable "cluster" {
  type    = string
  default = "main"
}

output "tags" {
  value = { "for" = "billing", (var.cluster) = "owned", "k8s.io/${var.cluster}" = "shared", "007" = "agent" }
}
