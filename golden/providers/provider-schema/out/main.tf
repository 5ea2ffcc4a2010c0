# proof: none, a TODO
resource "aws_eip" "nat" {
  # TF-UPGRADE-TODO: the aws provider 6.46 does not let you set public_ip.
  # The provider's upgrade guides say what takes its place.
  public_ip = "192.0.2.1"
  # TF-UPGRADE-TODO: the aws provider 6.46 has no argument colour.
  # The provider's upgrade guides say what takes its place.
  colour = "blue"

  timeouts {
    read = "1m"
    # TF-UPGRADE-TODO: the aws provider 6.46 has no argument timeouts.idle.
    # The provider's upgrade guides say what takes its place.
    idle = "2m"
  }
}

# TF-UPGRADE-TODO: the aws provider 6.46 requires vpc_id.
# Give it the value that it has in your infrastructure.
resource "aws_subnet" "app" {
  cidr_block = "10.0.0.0/24"
}

# TF-UPGRADE-TODO: the aws provider 6.46 has no type aws_imaginary.
# The provider's upgrade guides say what takes its place.
resource "aws_imaginary" "gone" {}

resource "cloudflare_record" "www" {
  colour = "blue"
}

output "colour" {
  # TF-UPGRADE-TODO: the aws provider 6.46 removed the attribute colour of aws_subnet.
  # The provider's upgrade guides say what takes its place.
  value = aws_subnet.app.colour
}

terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
    }
    cloudflare = {
      source = "cloudflare/cloudflare"
    }
  }
}
