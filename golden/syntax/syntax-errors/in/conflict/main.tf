locals {
<<<<<<< HEAD
  name = "a"
}
