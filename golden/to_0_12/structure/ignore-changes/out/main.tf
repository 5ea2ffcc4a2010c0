# Each entry was a prefix of flattened keys.

locals {
  stamps = {
    "build.id"   = uuid()
    "build.time" = uuid()
    name         = "base"
  }
}

resource "null_resource" "from_local" {
  triggers = local.stamps

  lifecycle {
    ignore_changes = [
      # the size

      # Set by each build.
      triggers["build.id"], # both keys
      triggers["build.time"],
    ]
  }
}

resource "null_resource" "whole_map" {
  triggers = {
    id = uuid()
  }

  lifecycle {
    ignore_changes = [triggers]
  }
}

resource "null_resource" "everything" {
  triggers = {
    id = uuid()
  }

  lifecycle {
    # covered by the next
    ignore_changes = all
  }
}

resource "null_resource" "nothing" {
  triggers = {
    name = "base"
  }

  # Never had an effect.
  lifecycle {
  }
}

resource "random_string" "prefix" {
  length    = 8
  min_lower = 1
  min_upper = 1

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [min_lower, min_numeric, min_special, min_upper]
  }
}

resource "random_shuffle" "position" {
  input = ["a", uuid()]

  lifecycle {
    ignore_changes = [input[1]]
  }
}
