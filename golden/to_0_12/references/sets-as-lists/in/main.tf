# A provider's set served as a list.

data "archive_file" "site" {
  type        = "zip"
  source_dir  = "site"
  output_path = "site.zip"
  excludes    = ["draft.txt"]
}

locals {
  excluded = "${data.archive_file.site.excludes}"
}

module "reader" {
  source = "./reader"
  names  = "${local.excluded}"
}

output "indexed" {
  value = "${local.excluded[0]} ${data.archive_file.site.excludes[0]}"
}

output "functions" {
  value = "${element(local.excluded, 1)} ${index(local.excluded, "draft.txt")}"
}

output "concatenated" {
  value = "${concat(data.archive_file.site.excludes, list("x"))}"
}

output "spliced" {
  value = ["first", "${local.excluded}"]
}

output "sliced" {
  value = "${slice(local.excluded, 0, 1)}"
}

output "coalesced" {
  value = "${coalescelist(local.excluded, list("x"))}"
}

output "formatted" {
  value = "${formatlist("!%s", local.excluded)}"
}

output "zipped" {
  value = "${zipmap(local.excluded, local.excluded)}"
}

output "needs_no_list" {
  value = "${length(local.excluded)} ${join(",", sort(local.excluded))} ${contains(local.excluded, "a")}"
}

output "in_child" {
  value = "${module.reader.first}"
}
