variable "name" {
  type    = "string"
  default = "shop"
}

variable "region" {
  default = "eu-west-1"
}

variable "zones" {
  type    = "list"
  default = ["eu-west-1a", "eu-west-1b", "eu-west-1c"]
}

variable "cidr_block" {
  default = "10.0.0.0/16"
}

variable "office_cidr_block" {
  default = "192.0.2.0/24"
}

variable "public" {
  description = "Whether the network has an internet gateway"
  default     = true
}

variable "isolated" {
  description = "Whether a private network is also cut off from S3"
  default     = false
}
