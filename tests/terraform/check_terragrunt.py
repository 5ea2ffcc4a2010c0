#!/usr/bin/env python3
"""Proves on the real Terragrunt that upgrading a Terragrunt tree keeps its behaviour.

Terraform 0.11 applies each unit of the golden folder terragrunt as Terragrunt 0.18 had it do.
Terragrunt then takes the states over with the upgraded tree, plans no change and gives the same
outputs: once with Terraform 0.12, and once with 1.x after --to 1. Terragrunt 1.0 does the same for
the units of terragrunt-cache, which used to run in their own folders. Every file that the other
terragrunt-* folders give must load, and hold the old values.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import states
import steps
from check_folders import GOLDEN
from options import parser_for, run_proofs
from programs import V0_11, V0_12, V1, Engine
from trees import Tree, Upgrade, read_tree, upgrade
from workspace import (
    ENVIRONMENT,
    SHORTCUTS,
    STATE,
    Failed,
    Workspace,
    link_providers,
    offline,
    providers_used,
    workspace,
)

FOLDERS = GOLDEN / "terragrunt"
TERRAGRUNT_0 = Engine("terragrunt", "0.67.16", "terragrunt", "TERRAGRUNT_0")
TERRAGRUNT_1 = Engine("terragrunt", "1.0.6", "terragrunt", "TERRAGRUNT_1")
PLACE = "terragrunt"


@dataclass(frozen=True)
class Unit:
    """What Terragrunt 0.18, which has no package, made of a folder."""

    folder: str
    source: str
    var_files: Sequence[str]


SHARED = ("live/common.tfvars", "live/eu/region.tfvars")
UNITS = (
    Unit("live/eu/app", "modules/eu/app", (*SHARED, "live/eu/app/local.tfvars")),
    Unit("live/eu/queue", "modules/queue", SHARED),
    Unit("live/jobs", "modules/queue", ("live/jobs/terraform.tfvars",)),
)
# The units of the folder terragrunt-cache, and where each keeps its state.
CACHED_UNITS = {"live/alone": STATE, "live/inherits": "state/main.tfstate"}
HOOK_OUTPUT = b"$$1 dev\n"

# For a golden folder and a unit in it, settings as Terragrunt 0.18 read them. TOP is the folder.
SETTINGS: dict[str, dict[str, object]] = {
    "terragrunt-arguments/app": {
        "remote_state.config.key": "terraform.tfstate",
        "terraform.extra_arguments.shared.arguments": ["-var", "stage=dev", "-var=count_=2"],
    },
    "terragrunt-files/between": {"iam_role": "arn:aws:iam::123456789012:role/deploy"},
    "terragrunt-helpers/child": {
        "remote_state.config.path": "TOP/child/./terraform.tfstate",
        "terraform.extra_arguments.files.optional_var_files.0": "TOP/terraform.tfvars",
        "terraform.extra_arguments.files.optional_var_files.1": "TOP/child/ignore",
        "terraform.before_hook.texts.commands": ["init", "apply", "plan", "destroy"],
        "terraform.before_hook.texts.execute.1": "$$ 100%{x} $5",
        "terraform.before_hook.texts.execute.2": "tab\t",
        "terraform.before_hook.texts.execute.3": "a b",
        "terraform.before_hook.texts.execute.4": "for [apply plan destroy]",
        "terraform.before_hook.texts.execute.6": "  cd TOP/child\n  ls\n",
    },
    "terragrunt-includes": {"skip": True},
    "terragrunt-includes/protected": {"prevent_destroy": True},
    "terragrunt-includes/unprotected": {"prevent_destroy": False},
    "terragrunt-settings/forms": {"remote_state.config.s3_bucket_tags": {"owner": "ops"}},
}


def terragrunt(release: Engine, work: Workspace, folder: str, *arguments: str) -> None:
    engine = str(work.engine.path())
    environment = {
        "TERRAGRUNT_TFPATH" if release == TERRAGRUNT_0 else "TG_TF_PATH": engine,
        "TF_CLI_ARGS_init": f"-plugin-dir={work.folder}/.terraform/offline",
        "TF_VAR_name": "outranked by terraform.tfvars, but not by inputs",
    }
    done = subprocess.run(
        [*offline(release), *arguments],
        cwd=work.folder / folder,
        env=ENVIRONMENT | SHORTCUTS | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    if done.returncode != 0:
        raise Failed(f"{release} {arguments[0]} in {folder}:\n{done.stdout}")


def files_in(tree: Tree, folder: str) -> Tree:
    return {Path(name).name: tree[name] for name in tree if Path(name).parent == Path(folder)}


def old_state(tree: Tree, unit: Unit) -> bytes:
    """The unit's folder is copied over its source, and the var files are passed in order."""
    files = tree | files_in(tree, unit.source) | files_in(tree, unit.folder)
    files["main.tf"] = files["main.tf"].replace(b'backend "local" {}', b"")
    arguments = [f"-var-file={name}" for name in unit.var_files]
    return steps.apply(V0_11, files, PLACE, arguments)[STATE]


def take_over(release: Engine, engine: Engine, tree: Tree, applied: Tree) -> Tree:
    """Returns the states as Terragrunt left them."""
    with workspace(engine, tree | applied, PLACE) as work:
        link_providers(engine, providers_used(tree), work.folder)
        for unit in UNITS:
            terragrunt(release, work, unit.folder, "plan", "-no-color", "-detailed-exitcode")
            terragrunt(release, work, unit.folder, "apply", "-no-color", "-auto-approve")
            hook = work.folder / unit.folder / "hook.txt"
            if not hook.exists() or hook.read_bytes() != HOOK_OUTPUT:
                raise Failed(f"the hook of {unit.folder} did not write {HOOK_OUTPUT!r}")
        result = {name: (work.folder / name).read_bytes() for name in applied}
    for name, state in applied.items():
        if differences := states.output_differences(state, result[name]):
            raise Failed("\n".join([f"{name} has other outputs:", *differences]))
    return result


def upgraded(source: Path, tool: Sequence[str]) -> Upgrade:
    result = upgrade(source, tool)
    if result.refused:
        raise Failed(f"the upgrade exits with {result.status}:\n{result.messages}")
    return result


def prove_tree(tool: Sequence[str]) -> str:
    source = FOLDERS / "terragrunt/in"
    applied = {f"{unit.folder}/{STATE}": old_state(read_tree(source), unit) for unit in UNITS}
    applied = take_over(TERRAGRUNT_0, V0_12, upgraded(source, tool).tree, applied)
    latest = upgraded(source, [*tool, "--to", "1", "--from", "0.11"])
    with workspace(V1, applied, PLACE) as work:
        for name in applied:
            steps.replace_providers(work, latest.provider_moves, name)
        applied = {name: (work.folder / name).read_bytes() for name in applied}
    take_over(TERRAGRUNT_1, V1, latest.tree, applied)
    return f"{len(UNITS)} units plan no change with {TERRAGRUNT_0} and with {TERRAGRUNT_1}"


def prove_cache(tool: Sequence[str]) -> str:
    source = FOLDERS / "terragrunt-cache/in"
    old = read_tree(source)
    latest = upgraded(source, [*tool, "--to", "1", "--from", "0.11"])
    with workspace(V0_11, old, PLACE) as work:
        for folder, state in CACHED_UNITS.items():
            work.load(folder)
            if state != STATE:
                plugins = work.folder / folder / ".terraform/offline"
                options = (f"-backend-config=path={state}", f"-plugin-dir={plugins}")
                work.run("init", *options, module=folder)
            work.run("apply", "-auto-approve", module=folder)
        names = [f"{folder}/{state}" for folder, state in CACHED_UNITS.items()]
        applied = {name: (work.folder / name).read_bytes() for name in names}
    with workspace(V1, latest.tree | applied, PLACE) as work:
        link_providers(V1, providers_used(latest.tree), work.folder)
        for folder, name in zip(CACHED_UNITS, names, strict=True):
            take_over_by_the_steps(work, folder, latest)
            state_now = (work.folder / name).read_bytes()
            if states.is_flat(state_now) or states.output_differences(applied[name], state_now):
                raise Failed(f"{name} was not taken over where it lies")
    return f"{len(CACHED_UNITS)} units with no source plan no change with {TERRAGRUNT_1}"


def take_over_by_the_steps(work: Workspace, folder: str, latest: Upgrade) -> None:
    """As docs/terragrunt.md has them."""
    try:
        terragrunt(TERRAGRUNT_1, work, folder, "init", "-reconfigure")
    except Failed as failure:
        if "Invalid legacy provider address" not in str(failure):
            raise
    for move in latest.printed_moves:
        command = ("state", "replace-provider", "-auto-approve", *move)
        terragrunt(TERRAGRUNT_1, work, folder, "run", "--no-auto-init", "--", *command)
    terragrunt(TERRAGRUNT_1, work, folder, "init")
    terragrunt(TERRAGRUNT_1, work, folder, "plan", "-detailed-exitcode")
    terragrunt(TERRAGRUNT_1, work, folder, "apply", "-auto-approve")


def prove_version_1(tool: Sequence[str]) -> str:
    tree = upgraded(FOLDERS / "terragrunt-1/in", [*tool, "--to", "1"]).tree
    with workspace(V1, tree, PLACE) as work:
        terragrunt(TERRAGRUNT_1, work, "", "hcl", "validate")
        terragrunt(TERRAGRUNT_1, work, "", "hcl", "fmt", "--check")
    return f"the folder terragrunt-1 is valid for {TERRAGRUNT_1}"


def setting_at(settings: Any, path: str) -> Any:
    for step in path.split("."):
        settings = settings[int(step)] if isinstance(settings, list) else settings.get(step, {})
    return settings


def load(work: Workspace, folder: str, expected: dict[str, object]) -> None:
    terragrunt(TERRAGRUNT_0, work, folder, "render-json", "--terragrunt-no-color")
    text = (work.folder / folder / "terragrunt_rendered.json").read_text()
    settings = json.loads(text.replace(str(work.folder), "TOP"))
    for path, value in expected.items():
        if setting_at(settings, path) != value:
            raise Failed(f"{folder}: {path} is {setting_at(settings, path)!r}, not {value!r}")


def prove_settings(tool: Sequence[str]) -> str:
    waiting = dict(SETTINGS)
    count = 0
    for golden in sorted(FOLDERS.glob("terragrunt-*")):
        if (golden / "args").exists():  # for --to 1
            continue
        tree = upgrade(golden / "in", tool).tree
        with workspace(V0_12, tree, PLACE) as work:
            for path in map(Path, tree):
                # A parent that searches upwards loads only through its children.
                is_parent = b'find_in_parent_folders("terraform.tfvars")' in tree[str(path)]
                if path.name == "terragrunt.hcl" and not is_parent:
                    load(work, str(path.parent), waiting.pop(str(golden.name / path.parent), {}))
                    count += 1
    if waiting:
        raise Failed(f"there is no terragrunt.hcl in {', '.join(waiting)}")
    return f"{count} units load with {TERRAGRUNT_0}"


def main() -> int:
    tool = parser_for(__doc__).parse_args().tool
    proofs = (prove_tree, prove_cache, prove_version_1, prove_settings)
    return run_proofs(partial(prove, tool) for prove in proofs)


if __name__ == "__main__":
    sys.exit(main())
