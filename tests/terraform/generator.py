"""Builds one random case: an output, with its own variables, locals and child module."""

import random
import re
from dataclasses import dataclass, field

from productions import (
    AWKWARD_POOLS,
    DECLARED_TYPES,
    EXPRESSIONS,
    LEAVES,
    LITERALS,
    POOLS,
    RESULTS,
    UNIONS,
    UNSEEN,
    VALUES,
)
from trees import Tree

HOLE = re.compile(r"<(?:(ref|literal) )?(\w+)>")
AWKWARD_SHARE = 0.03
UNSEEN_ENDING = ".unseen.auto.tfvars"  # such a file is kept from the upgrade

# From the loosest. The same order holds in 0.11 and 0.12.
OPERATORS = [
    ["?"],
    ["||"],
    ["&&"],
    ["==", "!="],
    ["<", ">", "<=", ">="],
    ["+", "-"],
    ["*", "/", "%"],
]
TERM = len(OPERATORS)


def precedence(production: str) -> int:
    outside = re.sub(r'".*"|\(.*\)', "", production).split()
    return next((level for level, row in enumerate(OPERATORS) if set(row) & set(outside)), TERM)


@dataclass
class Module:
    """The root has no caller."""

    caller: "Module | None" = None
    blocks: list[str] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)  # its variable file, or its arguments
    references: dict[str, list[str]] = field(default_factory=dict)  # by kind


class Case:
    """Every name and file begins with the case's name, so cases can share a configuration."""

    def __init__(self, seed: int, number: int) -> None:
        self.name = f"e{number}"
        self.random = random.Random(f"{seed}/{number}")
        self.awkward = self.random.random() < AWKWARD_SHARE
        self.names = 0
        self.root = Module()
        self.child = Module(self.root)
        self.child_read = False
        self.unseen_settings: list[str] = []
        depth = self.random.choice([1, 2, 2, 3, 3, 4])
        result = self.computed(self.random.choice(RESULTS), depth, self.root)
        self.root.blocks.append(block(f'output "{self.name}"', [f"value = {result}"]))

    def files(self) -> Tree:
        blocks = self.root.blocks
        texts = {}
        if self.child.blocks:
            call = [f'source = "./{self.name}"', *self.child.settings]
            blocks = [block(f'module "{self.name}"', call), *blocks]
            texts[f"{self.name}/main.tf"] = "\n".join(self.child.blocks)
        texts[f"{self.name}.tf"] = "\n".join(blocks)
        if self.root.settings:
            texts[f"{self.name}.auto.tfvars"] = "".join(f"{s}\n" for s in self.root.settings)
        if self.unseen_settings:
            texts[self.name + UNSEEN_ENDING] = "".join(f"{s}\n" for s in self.unseen_settings)
        return {name: text.encode() for name, text in texts.items()}

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def new_name(self) -> str:
        self.names += 1
        return f"{self.name}_{self.names}"

    def word(self, pool: str) -> str:
        awkward = self.awkward and pool in AWKWARD_POOLS and self.chance(0.5)
        return self.random.choice((AWKWARD_POOLS if awkward else POOLS)[pool])

    def fill(self, production: str, depth: int, module: Module, level: int = TERM) -> str:
        """Fills the holes of a production, whose operator has the given precedence."""

        def filling(hole: re.Match[str]) -> str:
            form, kind = hole.groups()
            if kind in POOLS:
                return self.word(kind)
            if form == "literal":
                return self.literal(kind)
            if form == "ref":
                return self.reference(kind, depth, module)
            text, inner = self.expression(kind, depth, module)
            groups_left = hole.start() == 0 and level > 0
            needed = level < TERM and (inner < level or (inner == level and not groups_left))
            return f"({text})" if needed or (inner < TERM and self.chance(0.1)) else text

        return HOLE.sub(filling, production)

    def expression(self, kind: str, depth: int, module: Module) -> tuple[str, int]:
        """Returns the text and its precedence."""
        kind = self.random.choice(UNIONS.get(kind, [kind]))
        stop = depth <= 0 or self.chance(0.25)
        if stop and kind in LITERALS and self.chance(0.8):
            return self.reference(kind, depth, module), TERM
        production = self.random.choice((LEAVES if stop else EXPRESSIONS)[kind])
        level = precedence(production)
        return self.fill(production, depth - 1, module, level), level

    def literal(self, kind: str) -> str:
        return self.fill(self.random.choice(LITERALS[kind]), 0, self.root)

    def computed(self, kind: str, depth: int, module: Module) -> str:
        whole = ['"${<' + kind + '>}"']
        productions = VALUES.get(kind, whole) if self.chance(0.5) else whole
        return self.fill(self.random.choice(productions), depth, module)

    def value(self, kind: str, depth: int, module: Module) -> str:
        if depth < 0 or self.chance(0.35):
            return self.literal(kind)
        return self.computed(kind, depth, module)

    def reference(self, kind: str, depth: int, module: Module) -> str:
        """Reusing a name gives one value several uses, which must all be served."""
        known = module.references.setdefault(kind, [])
        if known and self.chance(0.4):
            return self.random.choice(known)
        if self.chance(0.3):
            reference = self.local(kind, depth - 1, module)
        elif module is self.root and not self.child_read and depth >= 0 and self.chance(0.4):
            reference = self.child_output(kind, depth - 1)
        elif module is self.root and kind in UNSEEN and self.chance(0.25):
            reference = self.variable_set_unseen(kind)
        else:
            reference = self.variable(kind, depth - 1, module)
        known.append(reference)
        for wider in {"bit": ("flag", "digits"), "digits": ("text",)}.get(kind, ()):
            module.references.setdefault(wider, []).append(reference)
        return reference

    def local(self, kind: str, depth: int, module: Module) -> str:
        name = self.new_name()
        module.blocks.append(block("locals", [f"{name} = {self.value(kind, depth, module)}"]))
        return f"local.{name}"

    def child_output(self, kind: str, depth: int) -> str:
        name = self.new_name()
        self.child_read = True  # one output, so that no argument can depend on the child itself
        value = self.computed(kind, max(depth, 0), self.child)
        self.child.blocks.append(block(f'output "{name}"', [f"value = {value}"]))
        return f"module.{self.name}.{name}"

    def variable_set_unseen(self, kind: str) -> str:
        name = self.new_name()
        # Only plain values can be kept without being seen.
        awkward, self.awkward = self.awkward, False
        default, given = (self.fill(self.random.choice(it), 0, self.root) for it in UNSEEN[kind])
        self.awkward = awkward
        body = [f"default = {default}"]
        if self.chance(0.25):
            body.insert(0, f'type = "{DECLARED_TYPES.get(kind, "string")}"')
        self.root.blocks.append(block(f'variable "{name}"', body))
        self.unseen_settings.append(f"{name} = {given}")
        return f"var.{name}"

    def variable(self, kind: str, depth: int, module: Module) -> str:
        name = self.new_name()
        has_default = self.chance(0.4 if module.caller else 0.8)
        body = []
        if self.chance(0.25) or (kind in DECLARED_TYPES and not has_default):
            body.append(f'type = "{DECLARED_TYPES.get(kind, "string")}"')
        if has_default:
            body.append(f"default = {self.literal(kind)}")
        if not has_default or self.chance(0.6 if module.caller else 0.2):
            given = self.value(kind, depth, module.caller) if module.caller else self.literal(kind)
            module.settings.append(f"{name} = {given}")
        module.blocks.append(block(f'variable "{name}"', body))
        return f"var.{name}"


def block(header: str, body: list[str]) -> str:
    return "".join([f"{header} {{\n", *(f"  {line}\n" for line in body), "}\n"])
