"""Evaluates many cases in one configuration, and pins each failure to its case."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

import cache
import states
import steps
from generator import UNSEEN_ENDING
from programs import Engine
from trees import Tree, upgrade
from workspace import STATE, Failed

T = TypeVar("T")

# Each case's files, by its name.
Batch = dict[str, Tree]

CASE_NAME = re.compile(r"(?<![A-Za-z0-9])e\d+(?![A-Za-z0-9])")
START_OF_ERROR = re.compile(
    r"^(?=Error: |Warning: |\s*\* |\S+: (?:error|todo|warning|note)\b)", re.M | re.I
)

# A variable file makes the module a root whichever cases are left in it.
SHARED: Tree = {"terraform.tfvars": b""}


@dataclass(frozen=True)
class Rejected:
    message: str


def merged(batch: Batch) -> Tree:
    return SHARED | {name: text for files in batch.values() for name, text in files.items()}


def blame(batch: Batch, printed: str) -> dict[str, Rejected]:
    blamed: dict[str, Rejected] = {}
    for message in START_OF_ERROR.split(printed):
        name = CASE_NAME.search(message)
        if name and name[0] in batch and re.match(r"Error: |\s*\* |\S+: error", message):
            blamed.setdefault(name[0], Rejected(message.strip()))
    return blamed


def sift(batch: Batch, attempt: Callable[[Batch], Mapping[str, T]]) -> dict[str, T | Rejected]:
    """Tries again without the cases that a failure names, or in halves if it names none."""
    if not batch:
        return {}
    try:
        return {**attempt(batch)}
    except Failed as failure:
        printed = str(failure)
    blamed = blame(batch, printed)
    if not blamed and len(batch) == 1:
        return dict.fromkeys(batch, Rejected(printed))
    rest = [(name, files) for name, files in batch.items() if name not in blamed]
    half = 0 if blamed else len(rest) // 2
    results: dict[str, T | Rejected] = {**blamed}
    for part in (rest[:half], rest[half:]):
        sifted: dict[str, T | Rejected] = sift(dict(part), attempt)
        results |= sifted
    return results


def evaluate(engine: Engine, batch: Batch) -> dict[str, states.Value | Rejected]:
    def attempt(part: Batch) -> dict[str, states.Value]:
        tree = merged(part)
        values = states.outputs(steps.apply(engine, tree, cache.digest(tree), [])[STATE])
        return {name: values.get(name) for name in part}

    return sift(batch, attempt)


def upgraded(tool: list[str], batch: Batch) -> dict[str, Tree | Rejected]:
    def attempt(part: Batch) -> Batch:
        tree = merged(part)
        unseen = {name: tree.pop(name) for name in list(tree) if name.endswith(UNSEEN_ENDING)}
        result = upgrade(tree, tool)
        if result.refused:
            raise Failed(f"the upgrade exits with {result.status}:\n{result.messages}")
        cases: Batch = {name: {} for name in part}
        for path, text in (result.tree | unseen).items():
            owner = CASE_NAME.match(path)
            if owner:
                cases[owner[0]][path] = text
            elif path not in (*SHARED, "versions.tf"):
                raise Failed(f"the upgrade wrote {path}, which belongs to no case")
        return cases

    return sift(batch, attempt)
