"""The single steps of a proof. Each gives an engine some files; a success is remembered.

A strict step also fails on a warning about the language.
"""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import cache
import states
from programs import OPENTOFU, V0_11, Engine
from trees import Tree, changed_files, module_folders, read_tree
from workspace import STATE, Failed, Workspace, workspace

T = TypeVar("T")

PLAN = ".terraform/plan"

# A change to how steps are run or judged makes every remembered success void.
JUDGES = cache.digest(
    *(
        Path(__file__).with_name(name).read_bytes()
        for name in ("programs.py", "states.py", "steps.py", "workspace.py")
    )
)

# Warnings that a provider gives about its own arguments, init about the offline mirror, or plan
# about a spare value in a variable file.
NOT_ABOUT_THE_LANGUAGE = re.compile(
    r"\[DEPRECATED\]|deprecated (attribute|resource)|(argument|attribute) is deprecated"
    r"|incomplete lock file|value for undeclared variable",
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


def is_empty(work: Workspace, printed_plan: str) -> bool:
    """On meeting an older state, 1.x plans an update that alters no value, only to record which
    attributes are sensitive. No configuration can avoid that, so it does not count."""
    if re.search(r"^No changes\.", printed_plan, re.MULTILINE):
        return True
    resources = json.loads(work.run("show", "-json", PLAN)).get("resource_changes", [])
    changes = [resource["change"] for resource in resources if resource["mode"] == "managed"]
    return all(map(alters_no_value, changes))


def alters_no_value(change: dict[str, object]) -> bool:
    return change["actions"] == ["no-op"] or (
        change["actions"] == ["update"]
        and change["before"] == change["after"]
        and not change.get("after_unknown")
    )


def replace_providers(work: Workspace, commands: Sequence[Sequence[str]], state: str) -> None:
    """Runs the commands that the upgrade printed, for the providers that the state names."""
    for name in states.legacy_providers((work.folder / state).read_bytes()):
        command = next((words for words in commands if f"-/{name}" in words), None)
        if not command:
            raise Failed(f"the upgrade prints no command to replace -/{name}")
        work.run("state replace-provider", "-auto-approve", f"-state={state}", *command)


def take_over(
    engine: Engine,
    tree: Tree,
    applied: Tree,
    place: str,
    arguments: Sequence[str],
    moves: Sequence[Sequence[str]] | None = None,
) -> Tree:
    """Requires an empty plan and the same outputs. Returns applied as the engine left it.

    With moves, this is the strict step of docs/terraform-1.md, which must leave no flat state.
    """

    def act(work: Workspace) -> Tree:
        if moves is not None and states.legacy_providers(applied[STATE]):
            work.load_legacy_state()
            replace_providers(work, moves, STATE)
        loaded = work.load()
        plan = work.run("plan", f"-out={PLAN}", *arguments)
        if not is_empty(work, plan):
            raise Failed(f"{engine} plans changes:\n{plan[max(plan.find('  # '), 0) :].rstrip()}")
        if moves is not None:
            require_no_warning(engine, loaded + plan)
        # OpenTofu reads the variable files again, and wants them to agree with the plan.
        work.run("apply", *(arguments if engine == OPENTOFU else []), PLAN)
        result = applied | written(work)
        if differences := states.output_differences(applied[STATE], result[STATE]):
            raise Failed("\n".join([f"{engine} gives other outputs:", *differences]))
        if moves is not None and states.is_flat(result[STATE]):
            raise Failed(f"{engine} leaves the state in the flat form of 0.11")
        return result

    return step(engine, tree | applied, place, ("take over", arguments, moves), act)


def validate_module(work: Workspace, module: str) -> str:
    try:
        return work.run("validate", module=module)
    except Failed as failure:
        if work.engine != V0_11 or "Required variable not set" not in str(failure):
            raise
    # 0.11 consults providers only when every variable has a value, so this checks less.
    return work.run("validate", "-check-variables=false", module=module)


def validate(engine: Engine, tree: Tree, place: str, strict: bool) -> None:
    """Validates the top module with its children, or every module if the top has none."""

    def act(work: Workspace) -> None:
        modules = module_folders(tree)
        if not modules:
            raise Failed("there is no module to validate")
        for module in [""] if "" in modules else modules:
            printed = work.load(module) + validate_module(work, module)
            if strict:
                require_no_warning(engine, printed)

    step(engine, tree, place, ("validate", strict), act)


def check_format(engine: Engine, files: Tree, place: str) -> None:
    step(engine, files, place, "fmt", lambda work: work.run("fmt", "-check", "-diff", "-recursive"))
