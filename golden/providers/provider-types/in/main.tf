# proof: none, the newest providers are proven by the journeys
data "aws_subnet_ids" "private" {
  vpc_id = "vpc-1"

  filter {
    name   = "tag:Tier"
    values = ["private"]
  }
}

data "template_cloudinit_config" "web" {
  part {
    content = "runcmd: [reboot]"
  }
}

resource "aws_instance" "web" {
  for_each         = data.aws_subnet_ids.private.ids
  subnet_id        = each.value
  user_data_base64 = data.template_cloudinit_config.web.rendered

  depends_on = [data.template_cloudinit_config.web]
}

output "first" {
  value = tolist(data.aws_subnet_ids.private.ids)[0]
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
    }
  }
}
