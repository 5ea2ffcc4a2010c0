"""The options and the output that the checks and the benchmark share."""

import argparse
import os
import textwrap
from collections.abc import Callable, Collection, Iterable

from trees import command_line
from workspace import Failed


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--tool",
        type=command_line,
        default="./tfupgrade",
        help="the command that upgrades the working folder (default: %(default)s)",
    )
    return parser


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=os.cpu_count(), help="engines at a time")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def some_of(choices: Collection[str]) -> Callable[[str], list[str]]:
    def chosen(text: str) -> list[str]:
        if not set(text.split(",")) <= set(choices):
            raise argparse.ArgumentTypeError(f"choose from {','.join(choices)}")
        return text.split(",")

    return chosen


def indented(text: str, most_lines: int = 40) -> str:
    """An engine's or a file's text, made safe for a terminal, as the detail of a finding."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > most_lines:
        lines[most_lines:] = [f"({len(lines) - most_lines} more lines)"]
    safe = ("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines)
    return textwrap.indent("\n".join(safe), "    ")


def run_proofs(proofs: Iterable[Callable[[], str]]) -> int:
    """Prints what each one proves, or why it fails. Returns the exit status."""
    status = 0
    for prove in proofs:
        try:
            print(f"proved   {prove()}", flush=True)
        except Failed as failure:
            print(f"FAILED\n{indented(str(failure))}", flush=True)
            status = 1
    return status
