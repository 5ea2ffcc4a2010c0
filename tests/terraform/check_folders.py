#!/usr/bin/env python3
"""Proves on the real engines that upgrading a folder keeps its behaviour.

The stages:

  0.12       Terraform 0.11 applies the input; 0.12 takes its state over with the output,
             plans no change and gives the same outputs
  fmt        terraform fmt leaves the files that the upgrade wrote as they are
  state      --state converts the state of 0.11 to what 0.12 wrote after its refresh
  1.x        Terraform 1.x takes the first state over with the output of --to 1, by the steps
             in docs/terraform-1.md: no change, the same outputs and no language warning
  opentofu   OpenTofu does the same from the state of 0.12, with --to 1 run after that upgrade

golden/README.md says how a folder declares less, and how to supply the engines.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import claims
from journey import STAGES, Journey
from options import add_jobs, indented, parser_for, some_of
from trees import read_tree
from workspace import Failed

GOLDEN = Path(__file__).resolve().parents[2] / "golden"


def own_arguments(folder: Path) -> list[str]:
    """A golden folder's arguments, less --to: the journey goes to both targets."""
    path = folder / "args"
    words = path.read_text().split() if path.is_file() else []
    return [
        word
        for previous, word in zip(["", *words], words, strict=False)
        if "--to" not in (previous, word.partition("=")[0])
    ]


def check(folder: Path, tool: list[str], stages: list[str]) -> tuple[str, str]:
    """Returns the verdict and what to say about it."""
    source = folder / "in" if (folder / "in").is_dir() else folder
    tree = read_tree(source)
    try:
        claim = claims.read_claim(tree)
        if "none" in claim.words:
            return "unproved", f"  ({claim.text})"
        Journey(source, tree, claim, [*tool, *own_arguments(folder)], stages).prove()
    except Failed as failure:
        return "FAILED", "\n" + indented(str(failure))
    verdict = "partly" if claim.words & {"validate", "repaired", "until-0.12"} else "proved"
    return verdict, f"  ({claim.text})" if claim.text else ""


def golden_folders() -> list[Path]:
    inputs = [*GOLDEN.glob("*/*/in"), *GOLDEN.glob("to_0_12/*/*/in")]
    return sorted(path.parent for path in inputs)


def folder_named(name: str) -> Path:
    for path in (Path(name), *(folder for folder in golden_folders() if folder.name == name)):
        if path.exists():
            return path
    raise argparse.ArgumentTypeError(f"{name} is neither a path nor a golden folder")


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument(
        "folders",
        nargs="*",
        type=folder_named,
        help="golden folders by name, or any root modules or .tf files (default: all of golden/)",
    )
    parser.add_argument(
        "--stages", type=some_of(STAGES), default=list(STAGES), help="with commas (default: all)"
    )
    add_jobs(parser)
    options = parser.parse_args()
    folders = options.folders or golden_folders()
    if not folders:
        parser.error(f"{GOLDEN} has no folders")

    verdicts: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        results = pool.map(lambda folder: check(folder, options.tool, options.stages), folders)
        for folder, (verdict, detail) in zip(folders, results, strict=True):
            verdicts[verdict] += 1
            print(f"{verdict:9}{folder.name}{detail}", flush=True)
    print(
        f"{len(folders)} folders, stages {','.join(options.stages)}: {verdicts['proved']} proved, "
        f"{verdicts['partly']} proved in part and {verdicts['unproved']} unproved as they declare, "
        f"{verdicts['FAILED']} failed"
    )
    return 1 if verdicts["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main())
