# 0.11 ordered a set by the hashes in the state, and 0.12 sorts it. For these the two agree.

data "archive_file" "several" {
  type        = "zip"
  source_dir  = "site"
  output_path = "several.zip"
  excludes    = ["c.txt", "d.txt", "draft.txt"]
}

data "archive_file" "one_each" {
  count       = 2
  type        = "zip"
  source_dir  = "site"
  output_path = "one-${count.index}.zip"
  excludes    = ["${slice(split(",", "z.txt,y.txt"), count.index, count.index + 1)}"]
}

module "child" {
  source = "./child"
  names  = "${data.archive_file.several.excludes}"
}

output "first" {
  value = "${data.archive_file.several.excludes[0]} ${module.child.joined}"
}

output "each" {
  value = "${join(",", flatten(data.archive_file.one_each.*.excludes))}"
}

# proof: until-0.12, with --to 1 its fixed state would be converted in place of the one applied
