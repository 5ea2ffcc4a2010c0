# proof: none, no rewrite keeps it
# 0.11 lists a set in the order of its hashes, and formatlist() and join() keep that order.
data "archive_file" "app" {
  type        = "zip"
  source_dir  = "src"
  output_path = "app.zip"
  excludes    = ["tests", "docs", "build", "notes", "cache"]
}

resource "null_resource" "upload" {
  triggers = {
    # TF-UPGRADE-TODO: this depends on the order of a set, which 0.12 changes.
    # If it has several elements, check the plan, and name the ones that are meant.
    flags = join(" ", formatlist("--exclude=%s", data.archive_file.app.excludes))
  }
}
