# proof: none, the newest providers are proven by the journeys
data "aws_subnets" "private" {
  filter {
    name   = "vpc-id"
    values = ["vpc-1"]
  }

  filter {
    name   = "tag:Tier"
    values = ["private"]
  }
}

data "cloudinit_config" "web" {
  part {
    content = "runcmd: [reboot]"
  }
}

resource "aws_instance" "web" {
  for_each         = toset(data.aws_subnets.private.ids)
  subnet_id        = each.value
  user_data_base64 = data.cloudinit_config.web.rendered

  depends_on = [data.cloudinit_config.web]
}

output "first" {
  value = sort(data.aws_subnets.private.ids)[0]
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
    }
    cloudinit = {
      source  = "hashicorp/cloudinit"
      version = ">= 2.4"
    }
  }
}
