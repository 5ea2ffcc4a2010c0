#!/usr/bin/env python3
"""Proves that a root which calls modules by git::file:// keeps its state, by both ways out.

With --vendor, from what each engine's `get` leaves on disk, and with the origins then deleted.
Without it, where the module is upgraded in its own repository and its caller in a later run.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import steps
from options import parser_for, run_proofs
from programs import V0_11, V0_12, V1, Engine
from trees import Tree, read_tree, upgrade, write_tree
from workspace import Failed, workspace

PLACE = "remote"

NAMES = """
variable "size" {}
variable "enabled" { default = true }

resource "random_pet" "name" {
  count = "${var.enabled == 1 ? var.size / 2 : 0}"
}

output "names" {
  value = ["${random_pet.name.*.id}"]
}
"""

NETWORK = """
variable "zones" { type = "list" default = [] }

module "names" {
  source = "git::file://ORIGINS/names?ref=v1"
  size   = "${length(var.zones)}"
}

resource "null_resource" "network" {
  triggers {
    motd = "${file("${path.module}/../../files/motd")}"
  }
}

output "names" {
  value = ["${module.names.names}"]
}
"""

NAMES_CALLER = """
module "on" {
  source  = "git::file://ORIGINS/names?ref=v1"
  size    = 5
  enabled = true
}

module "off" {
  source  = "git::file://ORIGINS/names?ref=v1"
  size    = 5
  enabled = "true"
}

output "names" {
  value = ["first", "${module.on.names}", "${module.off.names}"]
}
"""

NETWORK_CALLER = """
module "network" {
  source = "git::file://ORIGINS/network//modules/network?ref=v1"
  zones  = ["a", "b", "c"]
}

output "network" {
  value = ["${module.network.names}"]
}
"""

# The proofs link only the providers that the root's own files name.
PROVIDERS = 'provider "null" {}\nprovider "random" {}\n'


def code(text: str, origins: Path) -> bytes:
    return text.replace("ORIGINS", str(origins)).encode()


def publish(repository: Path, tag: str) -> None:
    git = ["git", "-C", str(repository), "-c", "user.name=test", "-c", "user.email=t@example.com"]
    for command in ("init -q", "add .", f"commit -qm {tag}", f"tag {tag}"):
        subprocess.run([*git, *command.split()], check=True)


def make_origins(origins: Path) -> None:
    write_tree({"main.tf": code(NAMES, origins)}, origins / "names")
    network = {"modules/network/main.tf": code(NETWORK, origins), "files/motd": b"Welcome\n"}
    write_tree(network, origins / "network")
    for name in ("names", "network"):
        publish(origins / name, "v1")


def run_tool(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise Failed(f"{' '.join(command)} exits with {done.returncode}:\n{done.stderr}")


def vendored(downloader: Engine, root: Tree, command: list[str]) -> Tree:
    with workspace(downloader, root, PLACE) as work:
        # Today's Terraform downloads a module, and then fails to parse it.
        with suppress(Failed):
            work.run("get")
        run_tool([*command, "--vendor"], work.folder)
        run_tool([*command, "--vendor", "--check"], work.folder)
        shutil.rmtree(work.folder / ".terraform")
        return read_tree(work.folder)


def prove_vendoring(downloader: Engine, tool: list[str], origins: Path) -> str:
    root = {"main.tf": code(PROVIDERS + NAMES_CALLER + NETWORK_CALLER, origins)}
    applied = steps.apply(V0_11, root, PLACE, [])
    for_0_12 = vendored(downloader, root, tool)
    for_1 = vendored(downloader, root, [*tool, "--to", "1"])
    moves = upgrade(for_0_12, [*tool, "--to", "1"]).provider_moves
    shutil.rmtree(origins)
    steps.take_over(V0_12, for_0_12, applied, PLACE, [])
    steps.take_over(V1, for_1, applied, PLACE, [], moves)
    return f"--vendor, after {downloader} get"


def prove_separate_runs(tool: list[str], origins: Path) -> str:
    root = {"main.tf": code(PROVIDERS + NAMES_CALLER, origins)}
    applied = steps.apply(V0_11, root, PLACE, [])
    run_tool(tool, origins / "names")
    publish(origins / "names", "v2")
    raised = {"main.tf": root["main.tf"].replace(b"ref=v1", b"ref=v2")}
    with_checkout = [*tool, "--module", f"git::file://{origins}/names={origins}/names"]
    for command in (tool, with_checkout):
        steps.take_over(V0_12, upgrade(raised, command).tree, applied, PLACE, [])
    return "a module and its caller, upgraded in separate runs"


def with_origins(prove: Callable[..., str], *arguments: object) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        origins = Path(scratch, "origins")
        make_origins(origins)
        return prove(*arguments, origins)


def main() -> int:
    tool = parser_for(__doc__).parse_args().tool
    proofs = [partial(with_origins, prove_vendoring, each, tool) for each in (V0_11, V0_12, V1)]
    return run_proofs([*proofs, partial(with_origins, prove_separate_runs, tool)])


if __name__ == "__main__":
    sys.exit(main())
