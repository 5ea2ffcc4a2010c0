#!/usr/bin/env python3
"""Runs the manual's walk-throughs in full, with the Terraform that each one is for.

tests/docs/walk-through takes the commands from the page, and checks the lines that it shows. The
example that they upgrade comes with a state, for which Terraform 0.11 must plan no change.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from check_states import NEWEST, OLD, plugin_option
from options import parser_for, run_proofs
from programs import V0_11, V0_12, V1, Engine, Provider
from trees import read_tree
from workspace import ENVIRONMENT, SHORTCUTS, Failed, cut_off, workspace

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLE = "examples/shop"
PLACE = "walk-throughs"
PAGES = {"docs/migration.md": (V0_12, OLD), "docs/latest.md": (V1, NEWEST)}


def prove_example() -> str:
    with workspace(V0_11, read_tree(SOURCE / EXAMPLE), PLACE) as work:
        work.run("init", plugin_option(work, OLD))
        work.run("plan", "-detailed-exitcode")
    return f"{EXAMPLE} plans no change on {V0_11}"


def prove_page(page: str, engine: Engine, providers: list[Provider], tool: str) -> str:
    with (
        workspace(engine, read_tree(SOURCE / EXAMPLE), PLACE) as work,
        tempfile.TemporaryDirectory() as programs,
    ):
        Path(programs, "terraform").symlink_to(engine.path())
        Path(programs, "tfupgrade").symlink_to(tool)
        settings = {
            "PATH": f"{programs}:{ENVIRONMENT['PATH']}",
            "TF_CLI_ARGS": "-no-color",
            "TF_CLI_ARGS_init": plugin_option(work, providers),
        }
        done = subprocess.run(
            [*cut_off(), SOURCE / "tests/docs/walk-through", "--with-terraform", SOURCE / page],
            env=ENVIRONMENT | SHORTCUTS | settings,
            capture_output=True,
            text=True,
            timeout=600,
        )
    if done.returncode != 0:
        raise Failed(f"in {page}, {done.stderr}")
    return f"{page} on {engine}"


def main() -> int:
    tool = parser_for(__doc__).parse_args().tool[0]
    pages = (partial(prove_page, page, *needs, tool) for page, needs in PAGES.items())
    return run_proofs([prove_example, *pages])


if __name__ == "__main__":
    sys.exit(main())
