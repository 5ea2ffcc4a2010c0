terraform {
  extra_arguments "quiet" {
    commands  = ["plan"]
    arguments = ["-no-color"]
  }
}
