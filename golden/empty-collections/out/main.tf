# proof: none, the empty lists change shape

variable "ids" {
  type    = list(any)
  default = []
}

output "chunks" {
  # TF-UPGRADE-TODO: with size 0, an empty list gave [[]] in 0.11 and gives [] in 0.12.
  # Check what reads the result.
  value = chunklist(var.ids, 0)
}

output "encoded" {
  # TF-UPGRADE-TODO: an empty list in map() was encoded as {} by 0.11, and is encoded as [] by 0.12.
  # Accept the change in the plan, or write {} for it.
  value = jsonencode({ ids = [] })
}

output "sized_chunks" {
  value = chunklist(var.ids, 2)
}

output "filled" {
  value = jsonencode({ ids = ["a"] })
}
