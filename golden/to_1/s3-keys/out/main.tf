# proof: none, check_backends.py proves keys against a stand-in for S3

terraform {
  backend "s3" {
    bucket               = "state"
    key                  = "app/terraform.tfstate"
    workspace_key_prefix = "spaces"
  }
}

variable "stage" {
  type = string
}

variable "prefix" {
  type    = string
  default = "teams/"
}

locals {
  folder = "./${var.stage}"
}

data "terraform_remote_state" "written" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = "${var.stage}/network.tfstate"
  }
}

data "terraform_remote_state" "from_variable" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = join("/", [for part in split("/", "${var.prefix}/network.tfstate") : part if part != "" && part != "."])
  }
}

data "terraform_remote_state" "from_local" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = trimprefix("${local.folder}/network.tfstate", "./")
  }
}

data "terraform_remote_state" "tidy" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = "${var.stage}/.hidden/network.tfstate"
  }
}

variable "stack" {
  type    = string
  default = ""
}

data "terraform_remote_state" "never_empty" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = "${var.stack}/stacks/${try(coalesce(var.stack, var.stage), "")}/network.tfstate"
  }
}
