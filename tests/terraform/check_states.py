#!/usr/bin/env python3
"""Proves the one step from 0.11 to today's Terraform and providers, state and all.

Terraform 0.11 applies each folder of golden/state against a stand-in for S3, or 0.12 does if
main.tf says "# applied by: 0.12". Then, with only today's release:

    terraform state pull > old.tfstate
    tfupgrade --to latest --state old.tfstate
    terraform state push old.upgraded.tfstate && terraform init && terraform plan

The plan must be empty, and the outputs those of 0.11. OpenTofu then takes over the state as 0.11
stored it, converted in one run with the code and with --replace-deprecated. So does Terraform, if
main.tf says "# no pull:".
"""

import json
import sys
from functools import partial
from pathlib import Path

import object_store
import states
from check_backends import CONNECTION, enter_empty_namespace
from options import parser_for, run_proofs
from programs import OPENTOFU, PROVIDERS, V0_11, V0_12, V1, Engine, Provider
from trees import Tree, read_tree, upgrade
from workspace import PROVIDER_USE, Failed, Workspace, link_providers, workspace

FOLDERS = Path(__file__).resolve().parents[2] / "golden/state"
KEY = "root.tfstate"
PLAN = ".terraform/plan"

OLD = [
    *(PROVIDERS[name] for name in ("archive", "local", "null", "random", "template", "tls")),
    Provider("hashicorp", "time", "0.5.0"),
]
NEWEST = [
    Provider("hashicorp", "archive", "2.8.0"),
    Provider("hashicorp", "cloudinit", "2.4.0"),
    Provider("hashicorp", "local", "2.9.0"),
    Provider("hashicorp", "null", "3.3.0"),
    Provider("hashicorp", "random", "3.9.0"),
    Provider("hashicorp", "time", "0.14.0"),
    Provider("hashicorp", "tls", "4.3.0"),
]


def plugin_option(work: Workspace, providers: list[Provider]) -> str:
    texts = (text for name, text in work.tree.items() if name.endswith(".tf"))
    names = {name.decode() for text in texts for name in PROVIDER_USE.findall(text)}
    used = [provider for provider in providers if provider.name in names]
    return f"-plugin-dir={link_providers(work.engine, used, work.folder)}"


def with_backend(folder: Path, url: str) -> Tree:
    """The folder's own state is for make check."""
    tree = {name: text for name, text in read_tree(folder / "in").items() if ".tfstate" not in name}
    settings = CONNECTION.replace("URL", url)
    backend = f'terraform {{\n  backend "s3" {{\n    key = "{KEY}"\n{settings}  }}\n}}\n'
    return tree | {"backend.tf": backend.encode()}


def first_release(tree: Tree) -> str:
    return "0.12" if b"# applied by: 0.12" in tree["main.tf"] else "0.11"


def apply_original(tree: Tree, place: str) -> Tree:
    """Returns the tree with the files that applying it wrote."""
    engine = {"0.11": V0_11, "0.12": V0_12}[first_release(tree)]
    with workspace(engine, tree, place) as work:
        work.run("init", plugin_option(work, OLD))
        work.run("apply", "-auto-approve")
        return read_tree(work.folder)


def upgraded(tree: Tree, tool: list[str], *options: str) -> Tree:
    result = upgrade(tree, [*tool, "--from", first_release(tree), "--to", "latest", *options])
    if result.refused:
        raise Failed(f"the upgrade exits with {result.status}:\n{result.messages}")
    return result.tree


def set_up_backend(work: Workspace) -> None:
    try:
        work.run("init", "-reconfigure", plugin_option(work, NEWEST))
    except Failed as failure:
        if "Invalid legacy provider address" not in str(failure):
            raise


def require_empty_plan(work: Workspace, providers: list[Provider]) -> None:
    work.run("init", "-upgrade", plugin_option(work, providers))
    printed = work.run("plan", f"-out={PLAN}")
    resources = json.loads(work.run("show", "-json", PLAN)).get("resource_changes", [])
    if any(each["change"]["actions"] not in (["no-op"], ["read"]) for each in resources):
        raise Failed(f"{work.engine} plans changes:\n{printed[printed.find('  # ') :]}")
    work.run("apply", PLAN)


def pull_convert_and_push(engine: Engine, tree: Tree, tool: list[str], place: str) -> None:
    """The code goes first, and the state follows."""
    code = upgraded(tree, tool)
    with workspace(engine, code, place) as work:
        set_up_backend(work)
        pulled = {"old.tfstate": work.run("state pull").encode()}
        result = upgraded(code | pulled, tool, "--state", "old.tfstate")
        converted = result.pop("old.upgraded.tfstate")
        if result != code | pulled:
            raise Failed("converting the state changes the code again")
        (work.folder / "old.upgraded.tfstate").write_bytes(converted)
        work.run("state push", "old.upgraded.tfstate")
        require_empty_plan(work, NEWEST)


def convert_in_storage(
    engine: Engine, tree: Tree, tool: list[str], place: str, store: object_store.Store
) -> None:
    given = tree | {"old.tfstate": store.objects[KEY]}
    result = upgraded(given, tool, "--replace-deprecated", "--state", "old.tfstate")
    if any(b"TF-UPGRADE-TODO" in text for text in result.values()):
        raise Failed("the upgrade leaves a TODO, though it was given the state")
    store.objects[KEY] = result["old.upgraded.tfstate"]
    with workspace(engine, result, place) as work:
        require_empty_plan(work, NEWEST)


def prove(folder: Path, tool: list[str]) -> str:
    place = f"state-{folder.name}"
    with object_store.running() as store:
        tree = apply_original(with_backend(folder, store.url), place)
        old_state = store.objects[KEY]
        can_be_pulled = b"# no pull:" not in tree["main.tf"]
        for engine in (V1, OPENTOFU):
            store.objects[KEY] = old_state
            if engine == V1 and can_be_pulled:
                pull_convert_and_push(engine, tree, tool, place)
            else:
                convert_in_storage(engine, tree, tool, place, store)
            if differences := states.output_differences(old_state, store.objects[KEY]):
                raise Failed("\n".join([f"{engine} gives other outputs:", *differences]))
    return f"{folder.name} arrives on {V1} and {OPENTOFU} with no change"


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("names", nargs="*", help="folders of golden/state (default: all)")
    options = parser.parse_args()
    enter_empty_namespace([*OLD, *NEWEST])
    folders = [FOLDERS / name for name in options.names] or sorted(FOLDERS.iterdir())
    return run_proofs(partial(prove, folder, options.tool) for folder in folders)


if __name__ == "__main__":
    sys.exit(main())
