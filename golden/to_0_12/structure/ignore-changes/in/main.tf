# Each entry was a prefix of flattened keys.

locals {
  stamps = {
    "build.id"   = "${uuid()}"
    "build.time" = "${uuid()}"
    name         = "base"
  }
}

resource "null_resource" "from_local" {
  triggers = "${local.stamps}"

  lifecycle {
    ignore_changes = [
      "triggers.%", # the size

      # Set by each build.
      "triggers.build.", # both keys
    ]
  }
}

resource "null_resource" "whole_map" {
  triggers = {
    id = "${uuid()}"
  }

  lifecycle {
    ignore_changes = ["triggers.", "triggers"]
  }
}

resource "null_resource" "everything" {
  triggers = {
    id = "${uuid()}"
  }

  lifecycle {
    ignore_changes = [
      "id", # covered by the next
      "*",
    ]
  }
}

resource "null_resource" "nothing" {
  triggers = {
    name = "base"
  }

  # Never had an effect.
  lifecycle {
    ignore_changes = ["triggers[\"name\"]", "tags", "triggers.#"]
  }
}

resource "random_string" "prefix" {
  length    = 8
  min_lower = 1
  min_upper = 1

  lifecycle {
    create_before_destroy = true
    ignore_changes        = ["min_"]
  }
}

resource "random_shuffle" "position" {
  input = ["a", "${uuid()}"]

  lifecycle {
    ignore_changes = ["input.1"]
  }
}
