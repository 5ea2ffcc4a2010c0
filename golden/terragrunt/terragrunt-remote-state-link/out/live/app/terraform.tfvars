vpc_unit = "vpc"
