"""What a folder says can be proved of it. golden/README.md explains the comments."""

import re
import shlex
from dataclasses import dataclass

from trees import Tree
from workspace import Failed

STARTS = {"later", "latest", "repaired"}
NEED_A_REASON = {"until-0.12", "none"}
WORDS = STARTS | NEED_A_REASON | {"validate"}


@dataclass(frozen=True)
class Claim:
    words: frozenset[str]
    text: str  # as declared
    runs: list[list[str]]


def comments(tree: Tree, label: str) -> list[str]:
    pattern = re.compile(rf"^# {label}:(.*)$", re.MULTILINE)
    texts = (content.decode("utf-8-sig", errors="replace") for content in tree.values())
    return [line.strip() for text in texts for line in pattern.findall(text)]


def read_claim(tree: Tree) -> Claim:
    declared = sorted(set(comments(tree, "proof")))  # a linked file is read once for each link
    if len(declared) > 1:
        raise Failed("there is more than one '# proof:' line")
    text = declared[0] if declared else ""
    listed, _, reason = text.partition(",")
    words = frozenset(listed.split())
    if words - WORDS or len(words & STARTS) > 1:
        raise Failed(f"'# proof: {text}' is not understood; see golden/README.md")
    if words & NEED_A_REASON and not reason.strip():
        raise Failed(f"'# proof: {text}' needs a comma and a reason")
    return Claim(words, text, [[], *map(shlex.split, comments(tree, "run"))])
