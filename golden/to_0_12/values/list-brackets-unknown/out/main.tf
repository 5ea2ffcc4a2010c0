# proof: none, the module is remote
# flatten() is right whether a remote module's output is a list or a string.

module "vpc" {
  source  = "example/vpc/aws"
  version = "1.0.0"
}

resource "aws_instance" "web" {
  ami                    = "ami-1"
  instance_type          = "t2.micro"
  subnet_id              = module.vpc.subnets[0]
  vpc_security_group_ids = flatten([module.vpc.group, "sg-1"])
}

output "known_by_function" {
  value = compact(module.vpc.subnets)
}

output "known_by_text" {
  value = ["${module.vpc.id}-a"]
}
