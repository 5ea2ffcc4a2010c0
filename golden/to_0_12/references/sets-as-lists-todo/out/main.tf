# proof: none, 0.12 orders a set differently

data "aws_subnet_ids" "all" {
  vpc_id = "vpc-1"
}

resource "aws_instance" "web" {
  count         = length(data.aws_subnet_ids.all.ids)
  ami           = "ami-1"
  instance_type = "t2.micro"
  # TF-UPGRADE-TODO: this depends on the order of a set, which 0.12 changes.
  # If it has several elements, check the plan, and name the ones that are meant.
  subnet_id = element(tolist(data.aws_subnet_ids.all.ids), count.index)
}

output "sorted" {
  value = sort(data.aws_subnet_ids.all.ids)[0]
}

output "through_functions" {
  # TF-UPGRADE-TODO: this depends on the order of a set, which 0.12 changes.
  # If it has several elements, check the plan, and name the ones that are meant.
  value = join(",", compact(flatten([data.aws_subnet_ids.all.ids])))
}

output "encoded" {
  # In Terraform 0.11, map() turned an empty list into {}.
  # TF-UPGRADE-TODO: this depends on the order of a set, which 0.12 changes.
  # If it has several elements, check the plan, and name the ones that are meant.
  value = jsonencode({ ids = [{}, data.aws_subnet_ids.all.ids][signum(length(data.aws_subnet_ids.all.ids))] })
}

output "only_searched" {
  value = contains(formatlist("id-%s", data.aws_subnet_ids.all.ids), "id-1")
}
