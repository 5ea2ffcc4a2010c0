# proof: until-0.12, the JSON file needs a person

data "template_file" "name" {
  template = "web"
}
