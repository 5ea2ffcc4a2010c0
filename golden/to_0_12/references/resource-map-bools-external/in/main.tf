# 0.11 reads "true" in a data source's map as "1", unless a dotted path names the key.
data "external" "probe" {
  program = ["echo", "{\"exists\":\"true\",\"name\":\"web\",\"size\":\"2\"}"]
}

locals {
  result = "${data.external.probe.result}"
}

resource "null_resource" "whole" {
  triggers = "${merge(local.result, map("extra", "true"))}"
}

resource "null_resource" "picked" {
  count = "${lookup(data.external.probe.result, "exists") == 1 ? data.external.probe.result["size"] : 0}"

  triggers {
    text     = "exists=${lookup(data.external.probe.result, "exists", "no")}"
    fallback = "${lookup(data.external.probe.result, "absent", "true")}"
    dotted   = "${data.external.probe.result.exists}"
    json     = "${jsonencode(data.external.probe.result)}"
    values   = "${join(",", values(data.external.probe.result))}"
    tested   = "${data.external.probe.result["exists"] ? "yes" : "no"}"
  }
}

output "exists" {
  value = "${data.external.probe.result["exists"]}"
}

output "all" {
  value = "${data.external.probe.result}"
}
