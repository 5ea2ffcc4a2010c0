{
  "variable": {
    "debug": {"default": true}
  },
  "locals": {
    "all": ["first", "${var.zones}"]
  }
}
