# 0.11 drops the query from a local source.

module "m" {
  source = "./mod"
}
output "o" { value = module.m.o }
