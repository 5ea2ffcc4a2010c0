# 0.11 reads "true" in a data source's map as "1", unless a dotted path names the key.
data "external" "probe" {
  program = ["echo", "{\"exists\":\"true\",\"name\":\"web\",\"size\":\"2\"}"]
}

locals {
  result = { for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }
}

resource "null_resource" "whole" {
  triggers = merge(local.result, { extra = "true" })
}

resource "null_resource" "picked" {
  count = replace(replace(data.external.probe.result["exists"], "/^true$/", "1"), "/^false$/", "0") == "1" ? replace(replace(data.external.probe.result["size"], "/^true$/", "1"), "/^false$/", "0") : 0

  triggers = {
    text     = "exists=${lookup({ for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }, "exists", "no")}"
    fallback = lookup({ for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }, "absent", "true")
    dotted   = data.external.probe.result.exists
    json     = jsonencode({ for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) })
    values   = join(",", values({ for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }))
    tested   = data.external.probe.result["exists"] ? "yes" : "no"
  }
}

output "exists" {
  value = replace(replace(data.external.probe.result["exists"], "/^true$/", "1"), "/^false$/", "0")
}

output "all" {
  value = { for key, value in data.external.probe.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }
}
