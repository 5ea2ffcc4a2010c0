"""Generated 0.11 trees, each of which grows in one direction."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from trees import Tree, read_tree

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/network"


def main_file(*parts: str) -> Tree:
    return {"main.tf": "".join(parts).encode()}


def large_file(megabytes: int) -> Tree:
    resource = """
# The web server of tenant NUMBER.
resource "aws_instance" "web_NUMBER" {
  count           = "${var.enabled}"
  ami             = "${lookup(var.images, "eu-west-1")}"
  instance_type   = "${count.index / 2 == 0 ? "t3.large" : "t3.small"}"
  security_groups = ["${var.groups}"]

  tags {
    Name = "web-NUMBER-${count.index + 1}"
  }
}
"""
    return main_file(
        'variable "enabled" {\n  default = true\n}\n',
        'variable "images" {\n  type = "map"\n}\n',
        'variable "groups" {\n  type = "list"\n}\n',
        *(resource.replace("NUMBER", f"{n:06}") for n in range(megabytes * 10**6 // len(resource))),
    )


def call(name: str, source: str, value: str) -> str:
    return f'module "{name}" {{\n  source = "{source}"\n  zones  = ["{value}"]\n}}\n\n'


def list_module(result: str) -> str:
    variable = 'variable "zones" {\n  type = "list"\n}\n'
    return f'{variable}\noutput "zones" {{\n  value = ["{result}"]\n}}\n'


def many_calls(count: int) -> Tree:
    calls = main_file(*(call(f"m{n}", "./child", f"zone-{n}") for n in range(count)))
    return calls | {"child/main.tf": list_module("${var.zones}").encode()}


def module_chain(count: int) -> Tree:
    """A list goes down through every module, and comes back through their outputs."""
    tree = {f"m{count - 1}/main.tf": list_module("${var.zones}").encode()}
    for n in range(count - 1):
        text = call("next", f"../m{n + 1}", "${var.zones}") + list_module("${module.next.zones}")
        tree[f"m{n}/main.tf"] = text.encode()
    return tree


def remote_modules(count: int) -> Tree:
    """Each root has downloaded a module of its own, and one that all of them call."""
    tree: Tree = {}
    for n in range(count):
        sources = {name: f"git::https://example.com/{name}.git?ref=v1" for name in ("net", f"m{n}")}
        records = []
        for name, source in sources.items():
            folder = f".terraform/modules/{name}"
            records.append({"Key": name, "Source": source, "Dir": folder})
            tree[f"r{n}/{folder}/main.tf"] = list_module("${var.zones}").encode()
            tree[f"r{n}/{folder}/LICENSE"] = b"The terms of use.\n"
        tree[f"r{n}/.terraform/modules/modules.json"] = json.dumps({"Modules": records}).encode()
        tree[f"r{n}/main.tf"] = "".join(call(*named, "a") for named in sources.items()).encode()
    return tree


SIZE = 'variable "size" {\n  default = 2\n}\n\n'


def many_arguments(count: int) -> Tree:
    arguments = (f'  a{n} = "${{var.size}}"\n' for n in range(count))
    caller = main_file(SIZE, 'module "m" {\n  source = "./child"\n', *arguments, "}\n")
    variables = "".join(f'variable "a{n}" {{}}\n' for n in range(count))
    return caller | {"child/main.tf": variables.encode()}


def many_items(count: int) -> Tree:
    items = (f'    "${{var.size}}-{n}",\n' for n in range(count))
    return main_file(SIZE, "locals {\n  items = [\n", *items, "  ]\n}\n")


def operator_chain(count: int) -> Tree:
    return main_file(SIZE, 'output "sum" {\n  value = "${0', " + var.size" * count, '}"\n}\n')


def local_chain(count: int) -> Tree:
    """Each local names the next, so the first cannot be typed before the last."""
    links = (f'  l{n} = "${{local.l{n + 1}}}"\n' for n in range(count))
    return main_file(SIZE, "locals {\n", *links, f'  l{count} = "${{var.size}}"\n}}\n')


def terragrunt_tree(count: int) -> Tree:
    top = """terragrunt = {
  remote_state {
    backend = "s3"

    config {
      bucket = "state"
      key    = "${path_relative_to_include()}/terraform.tfstate"
    }
  }
}
"""
    unit = """terragrunt = {
  include {
    path = "${find_in_parent_folders()}"
  }

  terraform {
    source = "git::https://example.com/modules.git//service?ref=v1.0.0"

    extra_arguments "shared" {
      commands           = ["${get_terraform_commands_that_need_vars()}"]
      optional_var_files = ["${get_tfvars_dir()}/../common.tfvars"]
    }
  }
}

# The size of this service.
name     = "service-NUMBER"
replicas = 3
"""
    units = {
        f"s{n}/terraform.tfvars": unit.replace("NUMBER", str(n)).encode() for n in range(count)
    }
    return {"terraform.tfvars": top.encode()} | units


def example_roots(count: int) -> Tree:
    """Copies of the example's root, which all call one copy of its module."""
    tree = {}
    for name, text in read_tree(EXAMPLE).items():
        if name.startswith("modules/"):
            tree[name] = text
            continue
        shared = text.replace(b'"modules/subnets"', b'"../modules/subnets"')
        tree |= {f"root{n}/{name}": shared for n in range(count)}
    return tree


SHARED_MODULES = 20
CALLS_IN_A_ROOT = 5


def small_roots(count: int) -> Tree:
    """Each root calls a few of the same modules, with a tag of its own. All are one group."""
    module = """variable "name" {}

variable "size" {
  default = 1
}

variable "zones" {
  type = "list"
}

variable "tags" {
  type = "map"
}

resource "aws_instance" "this" {
  count             = "${var.size}"
  ami               = "ami-12345678"
  instance_type     = "t3.small"
  availability_zone = "${element(var.zones, count.index)}"
  tags              = "${merge(var.tags, map("Name", var.name))}"
}
"""
    head = """terraform {
  backend "s3" {
    bucket = "state"
    key    = "rootROOT/terraform.tfstate"
  }
}

provider "aws" {
  region = "eu-west-1"
}
"""
    service = """
module "serviceCALL" {
  source = "../modules/mMODULE"
  name   = "rootROOT-CALL"
  size   = 2
  zones  = ["eu-west-1a"]

  tags = {
    TeamROOT = "a"
  }
}
"""
    tree = {f"modules/m{n}/main.tf": module.encode() for n in range(SHARED_MODULES)}
    for root in range(count):
        calls = (
            service.replace("CALL", str(n)).replace("MODULE", str((root + n) % SHARED_MODULES))
            for n in range(CALLS_IN_A_ROOT)
        )
        tree[f"root{root}/main.tf"] = "".join([head, *calls]).replace("ROOT", str(root)).encode()
    return tree


def many_aliases(count: int) -> Tree:
    """One module is passed every alias, and another is passed each of them in its own call."""
    providers, pairs, calls, proxies = [], [], [], []
    for n in range(count):
        providers.append(f'provider "aws" {{\n  alias  = "a{n}"\n  region = "eu-west-1"\n}}\n\n')
        pairs.append(f'    "aws.a{n}" = "aws.a{n}"\n')
        calls.append(call_with_providers(f"m{n}", "./one", f'    "aws" = "aws.a{n}"\n'))
        proxies.append(f'provider "aws" {{\n  alias = "a{n}"\n}}\n\n')
        proxies.append(f'resource "aws_eip" "e{n}" {{\n  provider = "aws.a{n}"\n}}\n\n')
    version = 'terraform {\n  required_version = "~> 0.11.14"\n}\n\n'
    root = main_file(
        version, *providers, *calls, call_with_providers("all", "./all", "".join(pairs))
    )
    return root | {
        "all/main.tf": "".join(proxies).encode(),
        "one/main.tf": b'provider "aws" {}\n\nresource "aws_eip" "this" {}\n',
    }


def call_with_providers(name: str, source: str, pairs: str) -> str:
    return f'module "{name}" {{\n  source = "{source}"\n\n  providers = {{\n{pairs}  }}\n}}\n\n'


def large_state(megabytes: int) -> Tree:
    """The code reads a set of every instance, so all the state is gone through."""
    code = """resource "aws_instance" "web" {
  count         = "${var.size}"
  ami           = "ami-1"
  instance_type = "t3.small"
}

output "groups" {
  value = "${join(",", flatten(aws_instance.web.*.security_groups))}"
}
"""
    attributes = {"id": "i-1", "security_groups.#": "2", "tags.%": "20"}
    attributes |= {"security_groups.17": "a", "security_groups.204": "b"}
    attributes |= {f"tags.key{n}": f"the value of tag {n}" for n in range(20)}
    instance = {"provider": "provider.aws", "primary": {"id": "i-1", "attributes": attributes}}

    def state(count: int) -> bytes:
        resources = {f"aws_instance.web.{n}": instance for n in range(count)}
        modules = [{"path": ["root"], "resources": resources}]
        return json.dumps({"version": 3, "serial": 1, "modules": modules}, indent=4).encode()

    bytes_each = len(state(2)) - len(state(1))
    return main_file(SIZE, code) | {"prod.tfstate": state(megabytes * 10**6 // bytes_each)}


@dataclass(frozen=True)
class Shape:
    build: Callable[[int], Tree]
    size: int
    label: str  # with a place for the size


SHAPES = {
    "file": Shape(large_file, 50, "one file of {:,} MB"),
    "calls": Shape(many_calls, 5000, "one module called {:,} times"),
    "chain": Shape(module_chain, 5000, "{:,} modules in a chain"),
    "arguments": Shape(many_arguments, 100_000, "{:,} arguments"),
    "items": Shape(many_items, 100_000, "{:,} list items"),
    "operators": Shape(operator_chain, 100_000, "{:,} chained operators"),
    "locals": Shape(local_chain, 100_000, "{:,} chained locals"),
    "shared": Shape(example_roots, 1500, "{:,} example roots"),
    "roots": Shape(small_roots, 5000, "{:,} small roots"),
    "aliases": Shape(many_aliases, 3000, "{:,} aliased providers"),
    "state": Shape(large_state, 100, "a state of {:,} MB"),
    "vendor": Shape(remote_modules, 2000, "{:,} roots with remote modules"),
}
