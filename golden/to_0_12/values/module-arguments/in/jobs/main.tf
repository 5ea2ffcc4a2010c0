variable "jobs" {
  type = list(string)
}

variable "names" {
  type = list(string)
}

variable "port" {
  type = number
}

variable "retries" {
  type = number
}

variable "paused" {
  type = bool
}

variable "logged" {
  type = bool
}
