# The tree does not show these values, but counting with one shows that it was a digit.

data "external" "probe" {
  program = ["echo", "{\"found\": \"true\"}"]
}

resource "null_resource" "found" {
  count = "${data.external.probe.result["found"]}"
}

output "compared" {
  value = "${data.external.probe.result["found"] == "1" ? "yes" : "no"}"
}

output "only_tested" {
  value = "${data.external.probe.result["found"] ? "yes" : "no"}"
}
