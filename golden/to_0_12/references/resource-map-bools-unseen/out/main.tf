# The tree does not show these values, but counting with one shows that it was a digit.

data "external" "probe" {
  program = ["echo", "{\"found\": \"true\"}"]
}

resource "null_resource" "found" {
  count = replace(replace(data.external.probe.result["found"], "/^true$/", "1"), "/^false$/", "0")
}

output "compared" {
  value = replace(replace(data.external.probe.result["found"], "/^true$/", "1"), "/^false$/", "0") == "1" ? "yes" : "no"
}

output "only_tested" {
  value = data.external.probe.result["found"] ? "yes" : "no"
}
