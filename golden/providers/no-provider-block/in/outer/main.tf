# Its module has settings of its own, so this root needs none.
module "cluster" {
  source = "./cluster"
}
