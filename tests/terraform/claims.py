"""What a folder says can be proved of it, in comments at the start of a line of any file.

  # run: ARGUMENTS       also apply with these arguments, such as -var size=3
  # proof: WORDS[, REASON]

With no such line, 0.11 applies the input, and each later engine takes its state over. WORDS:

  later        the input is already 0.12, and 0.12 applies it
  latest       the input needs Terraform 1.x, and that applies it
  repaired     no engine accepts the input, so the proof starts by applying the output
  validate     it needs a cloud: every engine validates, and none applies
  until-0.12   nothing is claimed of --to 1; needs a reason
  none         nothing is claimed, as for a refusal or a TODO; needs a reason
"""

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
    declared = comments(tree, "proof")
    if len(declared) > 1:
        raise Failed("there is more than one '# proof:' line")
    text = declared[0] if declared else ""
    listed, _, reason = text.partition(",")
    words = frozenset(listed.split())
    if words - WORDS or len(words & STARTS) > 1:
        raise Failed(f"'# proof: {text}' is not understood; see --help")
    if words & NEED_A_REASON and not reason.strip():
        raise Failed(f"'# proof: {text}' needs a comma and a reason")
    return Claim(words, text, [[], *map(shlex.split, comments(tree, "run"))])
