#!/usr/bin/env python3
"""Proves that a root keeps its behaviour while the root whose state it reads is taken over.

Terraform 0.11 applies both roots of the golden folder remote-state-types. With the upgraded code,
0.12 must then plan no change and give the same outputs for the reader, for the producer, and for
the reader again, which by then reads the types of 0.12.
"""

import sys

import steps
from check_folders import folder_named
from options import indented, parser_for
from programs import V0_11, V0_12
from trees import Tree, read_tree, upgrade
from workspace import STATE, Failed

READER, PRODUCER = "app", "net"
PLACE = "remote-states"

# For each way of upgrading, the PATH of each run of the tool.
RUNS = {
    "together": ["."],
    "apart": [READER, PRODUCER],
    "reader first": [READER, "."],
}


def root_of(tree: Tree, folder: str) -> Tree:
    start = f"{folder}/"
    return {name.removeprefix(start): text for name, text in tree.items() if name.startswith(start)}


def reader_beside(tree: Tree, produced: Tree) -> Tree:
    return root_of(tree, READER) | {f"../{PRODUCER}/{STATE}": produced[STATE]}


def prove(tree: Tree, commands: list[list[str]]) -> None:
    produced = steps.apply(V0_11, root_of(tree, PRODUCER), PLACE, [])
    read = steps.apply(V0_11, reader_beside(tree, produced), PLACE, [])
    result = upgrade(tree, *commands)
    if result.status != 0:
        raise Failed(f"the upgrade exits with {result.status}:\n{result.messages}")
    read = steps.take_over(V0_12, reader_beside(result.tree, produced), read, PLACE, [])
    produced = steps.take_over(V0_12, root_of(result.tree, PRODUCER), produced, PLACE, [])
    steps.take_over(V0_12, reader_beside(result.tree, produced), read, PLACE, [])


def main() -> int:
    tool = parser_for(__doc__).parse_args().tool
    tree = read_tree(folder_named("remote-state-types") / "in")
    status = 0
    for name, paths in RUNS.items():
        try:
            prove(tree, [[*tool, path] for path in paths])
            print(f"proved   remote states, upgraded {name}")
        except Failed as failure:
            print(f"FAILED   remote states, upgraded {name}\n{indented(str(failure))}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
