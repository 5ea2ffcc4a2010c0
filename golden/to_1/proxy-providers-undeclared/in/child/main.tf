provider "null" {
  alias = "a"
}

provider "null" {
  alias = "b"
}

provider "null" {
  alias = "c"
}

provider "null" {
  alias = "d"
}

resource "null_resource" "a" {
  provider = null.a
}
