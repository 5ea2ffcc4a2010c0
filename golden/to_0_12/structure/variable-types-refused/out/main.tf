# proof: none, there is no such type

variable "zones" {
  type = "lsit"
}
