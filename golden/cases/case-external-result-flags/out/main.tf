# 0.11 reads "false" in an external program's result as "0", so it can be subtracted.
data "external" "probe" {
  program = ["echo", "{\"exists\":\"false\"}"]
}

resource "null_resource" "create" {
  count = 1 - replace(replace(data.external.probe.result["exists"], "/^true$/", "1"), "/^false$/", "0")
}
