# proof: none, 0.12 orders a set differently

data "aws_subnet_ids" "all" {
  vpc_id = "vpc-1"
}

resource "aws_instance" "web" {
  count         = "${length(data.aws_subnet_ids.all.ids)}"
  ami           = "ami-1"
  instance_type = "t2.micro"
  subnet_id     = "${element(data.aws_subnet_ids.all.ids, count.index)}"
}

output "sorted" {
  value = "${element(sort(data.aws_subnet_ids.all.ids), 0)}"
}

output "through_functions" {
  value = "${join(",", compact(flatten(list(data.aws_subnet_ids.all.ids))))}"
}

output "encoded" {
  value = "${jsonencode(map("ids", data.aws_subnet_ids.all.ids))}"
}

output "only_searched" {
  value = "${contains(formatlist("id-%s", data.aws_subnet_ids.all.ids), "id-1")}"
}
