variable "size" {}

variable "count" {}
