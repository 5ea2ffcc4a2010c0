variable "tags" {
  type = "map"
}
