# The state shows what the data sources gave.

data "external" "flagged" {
  program = ["cat", "flagged.json"]
}

data "external" "plain" {
  program = ["cat", "plain.json"]
}

data "external" "odd" {
  program = ["cat", "odd.json"]
}

resource "null_resource" "flagged" {
  triggers = "${data.external.flagged.result}"
}

resource "null_resource" "plain" {
  count    = "${data.external.plain.result["Size"] > 2 ? 1 : 0}"
  triggers = "${data.external.plain.result}"
}

output "by_key" {
  value = "${data.external.flagged.result["Name"]} ${lookup(data.external.flagged.result, "Public")}"
}

output "spellings" {
  value = [
    "${data.external.odd.result["Enabled"] ? "on" : "off"}",
    "${data.external.odd.result.Mode + 1}",
    "${lookup(data.external.odd.result, "Offset") / 2}",
  ]
}

# proof: until-0.12, with --to 1 its fixed state would be converted in place of the one applied
