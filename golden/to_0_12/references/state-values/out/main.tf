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
  triggers = { for key, value in data.external.flagged.result : key => lookup({ "true" = "1", "false" = "0" }, value, value) }
}

resource "null_resource" "plain" {
  count    = data.external.plain.result["Size"] > 2 ? 1 : 0
  triggers = data.external.plain.result
}

output "by_key" {
  value = "${data.external.flagged.result["Name"]} ${replace(replace(data.external.flagged.result["Public"], "/^true$/", "1"), "/^false$/", "0")}"
}

output "spellings" {
  value = [
    lower(data.external.odd.result["Enabled"]) ? "on" : "off",
    parseint(data.external.odd.result.Mode, substr(data.external.odd.result.Mode, 0, 1) == "0" ? 8 : 10) + 1,
    (data.external.odd.result["Offset"] - data.external.odd.result["Offset"] % 2) / 2 + 0,
  ]
}

# proof: until-0.12, with --to 1 its fixed state would be converted in place of the one applied
