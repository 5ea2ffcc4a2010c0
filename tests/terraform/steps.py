"""The single steps of a proof. Each gives an engine some files; a success is remembered.

A strict step also fails on a warning about the language.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import cache
import states
from programs import PROVIDERS, V0_11, V0_13, Engine
from trees import Tree, changed_files, module_folders, read_tree
from workspace import STATE, Failed, Workspace, workspace

T = TypeVar("T")

# A change to how steps are run or judged makes every remembered success void.
JUDGES = cache.digest(
    *(
        Path(__file__).with_name(name).read_bytes()
        for name in ("programs.py", "states.py", "steps.py", "workspace.py")
    )
)

# Warnings that a provider gives about its own arguments, or init about the offline mirror.
NOT_ABOUT_THE_LANGUAGE = re.compile(
    r"\[DEPRECATED\]|deprecated (attribute|resource)|(argument|attribute) is deprecated"
    r"|incomplete lock file",
    re.IGNORECASE,
)


def step(engine: Engine, tree: Tree, place: str, key: object, act: Callable[[Workspace], T]) -> T:
    def compute() -> T:
        with workspace(engine, tree, place) as work:
            return act(work)

    return cache.remembered(cache.digest(JUDGES, engine.path(), tree, place, key), compute)


def require_no_warning(engine: Engine, printed: str) -> None:
    summaries = dict.fromkeys(re.findall(r"^Warning: .*", printed, re.MULTILINE))
    warnings = [line for line in summaries if not NOT_ABOUT_THE_LANGUAGE.search(line)]
    if warnings:
        raise Failed(f"{engine} warns:\n{printed[printed.find(warnings[0]) :].strip()}")


def apply(engine: Engine, tree: Tree, place: str, arguments: Sequence[str]) -> Tree:
    """Applies from nothing. Returns the state and any other file that this wrote."""

    def act(work: Workspace) -> Tree:
        work.load()
        work.run("apply", "-auto-approve", *arguments)
        return written(work)

    return step(engine, tree, place, ("apply", arguments), act)


def written(work: Workspace) -> Tree:
    files = changed_files(work.tree, read_tree(work.folder))
    for name in (f"{STATE}.backup", ".terraform.lock.hcl"):
        files.pop(name, None)
    return files


def take_over(
    engine: Engine, tree: Tree, applied: Tree, place: str, arguments: Sequence[str], strict: bool
) -> Tree:
    """Requires an empty plan and the same outputs. Returns applied as the engine left it."""

    def act(work: Workspace) -> Tree:
        loaded = work.load()
        plan = work.run("plan", "-out=.terraform/plan", *arguments)
        if re.search(r"^Plan: .*\b[1-9]\d* to ", plan, re.MULTILINE):
            raise Failed(f"{engine} plans changes:\n{plan[max(plan.find('  # '), 0) :].rstrip()}")
        if strict:
            require_no_warning(engine, loaded + plan)
        if "0 added, 0 changed, 0 destroyed" not in work.run("apply", ".terraform/plan"):
            raise Failed(f"{engine} changed resources")
        result = applied | written(work)
        if differences := states.output_differences(applied[STATE], result[STATE]):
            raise Failed("\n".join([f"{engine} gives other outputs:", *differences]))
        return result

    return step(engine, tree | applied, place, ("take over", arguments, strict), act)


def give_providers_addresses(applied: Tree, place: str) -> Tree:
    """Takes a 0.12 state through 0.13, the last release that reads its provider names."""

    def act(work: Workspace) -> Tree:
        for name in states.legacy_providers(applied[STATE]):
            address = "terraform.io/builtin/terraform"
            if name != "terraform":
                address = f"{PROVIDERS[name].namespace}/{name}"
            legacy = f"{V0_13.registry}/-/{name}"
            work.run("state", "replace-provider", "-auto-approve", legacy, address)
        return {STATE: (work.folder / STATE).read_bytes()}

    return applied | step(V0_13, {STATE: applied[STATE]}, place, "addresses", act)


def validate(engine: Engine, tree: Tree, place: str, strict: bool) -> None:
    """Validates the top module with its children, or every module if the top has none."""

    def act(work: Workspace) -> None:
        modules = module_folders(tree)
        if not modules:
            raise Failed("there is no module to validate")
        options = ["-check-variables=false"] if engine == V0_11 else []
        for module in [""] if "" in modules else modules:
            printed = work.load(module) + work.run("validate", *options, module=module)
            if strict:
                require_no_warning(engine, printed)

    step(engine, tree, place, ("validate", strict), act)


def check_format(engine: Engine, files: Tree, place: str) -> None:
    step(engine, files, place, "fmt", lambda work: work.run("fmt", "-check", "-diff", "-recursive"))
