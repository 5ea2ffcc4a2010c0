# proof: none, a TODO
resource "aws_eip" "nat" {
  public_ip = "192.0.2.1"
  colour    = "blue"

  timeouts {
    read = "1m"
    idle = "2m"
  }
}

resource "aws_subnet" "app" {
  cidr_block = "10.0.0.0/24"
}

resource "aws_imaginary" "gone" {}

resource "cloudflare_record" "www" {
  colour = "blue"
}

output "colour" {
  value = aws_subnet.app.colour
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
