resource "random_id" "some" {
  byte_length = 4

  lifecycle {
    ignore_changes = ["hex", "byte_length"]
  }
}

resource "random_id" "all" {
  byte_length = 4

  lifecycle {
    ignore_changes = ["dec"]
  }
}
