#!/usr/bin/env python3
"""Compares random 0.11 expressions with their upgraded form, on the real engines.

Each case is one output with variables, locals and a child module of its own, and depends only on
the seed and its number. Some variables are set by a file that the upgrade never sees. A case
differs if its value does, or if the upgrade or the new engine refuses it. That is reported if the
case's files hold a TODO, and a failure if not.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import states
from batches import Batch, Rejected, evaluate, upgraded
from generator import Case
from options import add_jobs, indented, parser_for, positive
from programs import V0_11, V0_12, V1, Engine
from trees import Tree

BATCH_SIZE = 200
VERDICTS = ("different", "reported", "needless-todo", "same", "invalid")


@dataclass(frozen=True)
class Result:
    name: str
    source: Tree
    output: Tree
    was: states.Value | Rejected
    now: states.Value | Rejected

    @property
    def verdict(self) -> str:
        if isinstance(self.was, Rejected) or self.was is None:
            return "invalid"
        has_todo = any(b"TF-UPGRADE-TODO" in text for text in self.output.values())
        if self.was == self.now:
            return "needless-todo" if has_todo else "same"
        return "reported" if has_todo else "different"


@dataclass(frozen=True)
class Comparison:
    seed: int
    tool: list[str]
    engine: Engine

    def batch(self, numbers: Sequence[int]) -> list[Result]:
        cases = (Case(self.seed, number) for number in numbers)
        sources = {case.name: case.files() for case in cases}
        was = evaluate(V0_11, sources)
        valid = {name: sources[name] for name in sources if not isinstance(was[name], Rejected)}
        upgrades = upgraded(self.tool, valid)
        refusals = {name: it for name, it in upgrades.items() if isinstance(it, Rejected)}
        outputs: Batch = {name: it for name, it in upgrades.items() if not isinstance(it, Rejected)}
        now = evaluate(self.engine, outputs) | refusals
        return [
            Result(name, source, outputs.get(name, {}), was[name], now.get(name))
            for name, source in sources.items()
        ]

    def results(self, count: int, jobs: int) -> Iterator[Result]:
        """Goes on until count cases have been valid in 0.11."""
        start = 0
        with ThreadPoolExecutor(jobs) as pool:
            while count > 0:
                numbers = range(start, start + count)
                start += count
                parts = [numbers[at : at + BATCH_SIZE] for at in range(0, count, BATCH_SIZE)]
                results = [result for part in pool.map(self.batch, parts) for result in part]
                count = sum(result.verdict == "invalid" for result in results)
                if count == len(results) > 10:
                    sys.exit(f"{V0_11} accepts no case: {describe(results[0].was)}")
                yield from results


def describe(value: states.Value | Rejected) -> str:
    return "\n" + indented(value.message) if isinstance(value, Rejected) else states.show(value)


def listing(tree: Tree) -> str:
    texts = (f"# {name}\n{text.decode(errors='replace')}" for name, text in sorted(tree.items()))
    return indented("\n".join(texts), most_lines=200)


def print_result(result: Result, engine: Engine) -> None:
    print(f"{result.verdict}: case {result.name[1:]}")
    print(f"  source:\n{listing(result.source)}\n  upgraded:\n{listing(result.output)}")
    print(f"  {V0_11}: {describe(result.was)}\n  {engine}: {describe(result.now)}\n")


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--count", type=positive, default=1000, help="cases (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--case", type=int, nargs="+", help="run and print only these cases")
    parser.add_argument("--to", choices=("0.12", "1"), default="0.12", help="the target")
    parser.add_argument("--show", choices=VERDICTS, default="different", help="the cases to print")
    parser.add_argument("--most", type=int, default=20, help="print this many, smallest first")
    add_jobs(parser)
    options = parser.parse_args()

    engine, more = (V1, ["--to", "1"]) if options.to == "1" else (V0_12, [])
    comparison = Comparison(options.seed, [*options.tool, *more], engine)
    if options.case:
        results = comparison.batch(options.case)
    else:
        results = list(comparison.results(options.count, options.jobs))
    shown = [result for result in results if options.case or result.verdict == options.show]
    shown.sort(key=lambda result: sum(map(len, result.source.values())))
    for result in shown[: options.most]:
        print_result(result, engine)

    count = [result.verdict for result in results].count
    print(
        f"seed {options.seed}, {len(results) - count('invalid')} expressions on {engine}: "
        f"{count('same') + count('needless-todo')} the same "
        f"({count('needless-todo')} with a needless TODO), {count('reported')} differ with a TODO, "
        f"{count('different')} differ with none; {count('invalid')} more were invalid in 0.11"
    )
    return 1 if count("different") else 0


if __name__ == "__main__":
    sys.exit(main())
