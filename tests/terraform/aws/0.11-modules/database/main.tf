variable "name" {}
variable "zone" {}

variable "create" {
  default = true
}

variable "replica_of" {
  default = ""
}

resource "aws_db_instance" "this" {
  count               = "${var.create ? 1 : 0}"
  identifier          = "shop-${var.name}"
  name                = "${var.name}"
  engine              = "mysql"
  instance_class      = "db.t3.micro"
  allocated_storage   = 20
  username            = "shop"
  password            = "not-a-secret"
  replicate_source_db = "${var.replica_of}"
  skip_final_snapshot = true
}

output "id" {
  value = "${element(concat(aws_db_instance.this.*.id, list("")), 0)}"
}

output "name" {
  value = "${join("", aws_db_instance.this.*.name)}"
}

output "host" {
  value = "${var.name}.${var.zone}"
}
