#!/usr/bin/env python3
"""Proves that after --to 1, an S3 backend and a remote state find the objects that 0.11 used.

Terraform 0.11 applies two roots against a stand-in for S3, on loopback in an empty network
namespace. Terraform 1.x, and then OpenTofu, take them over by the steps in docs/terraform-1.md:
no change, the same outputs, the same objects, and the role that the code names.
"""

import fcntl
import os
import socket
import struct
import sys
from functools import partial

import object_store
import states
from options import parser_for, run_proofs
from programs import OPENTOFU, V0_11, V0_12, V1, Engine, Provider
from steps import require_no_warning
from trees import Tree, Upgrade, upgrade
from workspace import Failed, Workspace, cut_off, link_providers, providers_used, workspace

PLACE = "backends"
ROOTS = ("network", "app")
OBJECTS = {"teams/network.tfstate", "app.tfstate"}
ROLE = {"RoleArn": "arn:aws:iam::123456789012:role/state", "ExternalId": "ours"}

CONNECTION = """
    bucket                      = "state"
    region                      = "us-east-1"
    access_key                  = "test"
    secret_key                  = "test"
    endpoint                    = "URL"
    force_path_style            = true
    skip_credentials_validation = true
    skip_get_ec2_platforms      = true
    skip_metadata_api_check     = true
    skip_requesting_account_id  = true
"""

NETWORK = """
terraform {
  backend "s3" {
    key = "./teams//old/../network.tfstate"
    CONNECTION
    ROLE
  }
}

resource "random_pet" "name" {}

output "name" {
  value = "${random_pet.name.id}"
}
"""

APP = """
terraform {
  backend "s3" {
    key = "./app.tfstate"
    CONNECTION
  }
}

variable "prefix" {
  default = "./teams/"
}

variable "role" {
  default = ""
}

data "terraform_remote_state" "network" {
  backend = "s3"

  config {
    key          = "${var.prefix}/network.tfstate"
    role_arn     = "${var.role}"
    session_name = "${var.role}"
    CONNECTION
  }
}

resource "random_pet" "name" {
  prefix = "${data.terraform_remote_state.network.name}"
}

output "name" {
  value = "${random_pet.name.id}"
}
"""


def sources(url: str, with_role: bool) -> Tree:
    """0.11 assumes a role only at AWS itself, so it is given none."""
    role = f"""
    role_arn     = "{ROLE["RoleArn"]}"
    external_id  = "{ROLE["ExternalId"]}"
    sts_endpoint = "{url}"
"""
    connection = CONNECTION.replace("URL", url)
    return {
        f"{root}/main.tf": text.replace("CONNECTION", connection)
        .replace("ROLE", role if with_role else "")
        .encode()
        for root, text in zip(ROOTS, (NETWORK, APP), strict=True)
    }


def apply_with_0_11(tree: Tree) -> None:
    with workspace(V0_11, tree, PLACE) as work:
        for root in ROOTS:
            plugins = link_providers(V0_11, providers_used(tree), work.folder / root)
            work.run("init", f"-plugin-dir={plugins}", module=root)
            work.run("apply", "-auto-approve", module=root)


def take_over(work: Workspace, root: str, latest: Upgrade) -> None:
    plugins = work.load_legacy_state(root)
    for move in latest.provider_moves:
        work.run("state replace-provider", "-auto-approve", *move, module=root)
    printed = work.run("init", f"-plugin-dir={plugins}", module=root)
    printed += work.run("plan", "-detailed-exitcode", module=root)
    require_no_warning(work.engine, printed)
    work.run("apply", "-auto-approve", module=root)


def prove(engine: Engine, tool: list[str]) -> str:
    with object_store.running() as store:
        apply_with_0_11(sources(store.url, with_role=False))
        before = dict(store.objects)
        latest = upgrade(sources(store.url, with_role=True), [*tool, "--to", "1", "--from", "0.11"])
        if latest.status:
            raise Failed(f"the upgrade exits with {latest.status}:\n{latest.messages}")
        with workspace(engine, latest.tree, PLACE) as work:
            for root in ROOTS:
                take_over(work, root, latest)
    if not set(before) == set(store.objects) == OBJECTS:
        raise Failed(f"0.11 wrote {sorted(before)}, and {engine} left {sorted(store.objects)}")
    for key, state in store.objects.items():
        if states.is_flat(state) or states.output_differences(before[key], state):
            raise Failed(f"{engine} did not take {key} over")
    if not store.roles or not all(ROLE.items() <= role.items() for role in store.roles):
        raise Failed(f"{engine} assumed {store.roles}")
    return f"{engine} finds the {len(OBJECTS)} states that {V0_11} wrote, and assumes the role"


def enter_empty_namespace(providers: list[Provider]) -> None:
    """Starts this program again with loopback as its only network, and turns that on."""
    if prefix := cut_off():
        for engine in (V0_11, V0_12, V1, OPENTOFU):  # installing them takes a network
            engine.path()
        for provider in providers:
            provider.path()
        os.execvp(prefix[0], [*prefix, sys.executable, *sys.argv])
    set_flags, is_up = 0x8914, 1  # SIOCSIFFLAGS and IFF_UP
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_flags, struct.pack("16sH22x", b"lo", is_up))


def main() -> int:
    tool = parser_for(__doc__).parse_args().tool
    enter_empty_namespace(providers_used(sources("", with_role=False)))
    return run_proofs(partial(prove, engine, tool) for engine in (V1, OPENTOFU))


if __name__ == "__main__":
    sys.exit(main())
