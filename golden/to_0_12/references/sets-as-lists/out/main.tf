# A provider's set served as a list.

data "archive_file" "site" {
  type        = "zip"
  source_dir  = "site"
  output_path = "site.zip"
  excludes    = ["draft.txt"]
}

locals {
  excluded = data.archive_file.site.excludes
}

module "reader" {
  source = "./reader"
  names  = local.excluded
}

output "indexed" {
  value = "${tolist(local.excluded)[0]} ${tolist(data.archive_file.site.excludes)[0]}"
}

output "functions" {
  value = "${element(tolist(local.excluded), 1)} ${index(tolist(local.excluded), "draft.txt")}"
}

output "concatenated" {
  value = concat(tolist(data.archive_file.site.excludes), ["x"])
}

output "spliced" {
  value = concat(["first"], tolist(local.excluded))
}

output "sliced" {
  value = slice(tolist(local.excluded), 0, 1)
}

output "coalesced" {
  value = coalescelist(tolist(local.excluded), ["x"])
}

output "formatted" {
  value = formatlist("!%s", local.excluded)
}

output "zipped" {
  value = zipmap(local.excluded, tolist(local.excluded))
}

output "needs_no_list" {
  value = "${length(local.excluded)} ${join(",", sort(local.excluded))} ${contains(local.excluded, "a")}"
}

output "in_child" {
  value = module.reader.first
}
