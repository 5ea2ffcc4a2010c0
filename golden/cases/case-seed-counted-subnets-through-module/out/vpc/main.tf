variable "cidrs" {
  type = list(string)
}

resource "null_resource" "routes" {}

resource "null_resource" "subnet" {
  count      = length(var.cidrs)
  depends_on = [null_resource.routes]

  triggers = {
    cidr = var.cidrs[count.index]
    name = format("subnet-%d",
      count.index
    )
  }
}

output "subnet_ids" {
  value = null_resource.subnet[*].id
}
