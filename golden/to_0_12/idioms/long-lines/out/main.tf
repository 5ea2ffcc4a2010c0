variable "name" {
  type    = string
  default = "web"
}

variable "common_tags" {
  type = map(string)
  default = {
    team = "platform"
  }
}

variable "availability_zones" {
  type    = list(string)
  default = ["eu-west-1a", "eu-west-1b", "eu-west-1c", "eu-central-1a", "eu-central-1b", "eu-central-1c", "eu-north-1a", "eu-north-1b"]
}

locals {
  tags = merge(
    var.common_tags,
    { Name = var.name, Zone = var.availability_zones[0] },
    { Owner = "the platform team", Tier = "public" }
  ) # on all
  nested = merge(
    var.common_tags,
    {
      Name   = var.name
      Zone   = var.availability_zones[0]
      Owner  = "the platform team"
      Tier   = "public"
      Backup = "every night"
    }
  )
  inner = distinct(concat(
    var.availability_zones,
    ["eu-south-1a", "eu-south-1b"],
    ["eu-west-2a", "eu-west-2b", "eu-west-2c"]
  ))

  broken = concat(
    var.availability_zones,
    ["eu-south-1a"]
  )

  long_argument = merge(
    var.common_tags,
    {
      Name   = var.name
      Zone   = var.availability_zones[0]
      Owner  = "the platform team"
      Tier   = "public"
      Backup = "every night"
    }
  )

  kept_short = merge(var.common_tags, { Name = var.name })
  kept_list  = ["eu-west-1a", "eu-west-1b", "eu-west-1c", "eu-central-1a", "eu-central-1b", "eu-central-1c", "eu-north-1a", "eu-north-1b"]
  kept_text  = "The zones of ${var.name} are ${join(", ", concat(var.availability_zones, ["eu-south-1a", "eu-south-1b", "eu-west-2a"]))}"
}

output "maps" {
  value = [local.tags, local.nested, local.long_argument, local.kept_short]
}

output "lists" {
  value = concat(local.inner, local.broken, local.kept_list, [local.kept_text])
}
