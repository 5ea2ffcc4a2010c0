"""Times tfupgrade beside grep, terraform fmt and terraform 0.12upgrade ("stock").

Each time is the best of 2 to 15 runs of the whole process, with warm caches, on a copy of the
corpus without its dot folders. Memory is the peak resident size. Compare ratios, not times,
between runs. A missed target is printed; only a row that cannot be measured is a failure.

For some rows only: make bench ARGS='--rows roots,aliases'
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from inputs import EXAMPLE, SHAPES
from options import indented, parser_for, some_of
from rows import CORPUS_ROWS, ROWS, Bench, configuration_files
from timing import HEADINGS, print_row
from trees import copy_writable, write_tree
from workspace import Failed

EXAMPLE_COPIES = 500


def lay_out(corpus: Path | None, copy: Path) -> None:
    if corpus:
        copy_writable(corpus, copy, without=".*")
    else:
        for number in range(EXAMPLE_COPIES):
            copy_writable(EXAMPLE, copy / str(number))


def print_corpus(name: str, copy: Path) -> None:
    files = configuration_files(copy)
    megabytes = sum(path.stat().st_size for path in files) / 10**6
    folders = {path.parent for path in files}
    print(f"{name}: {len(files):,} files, {megabytes:.1f} MB, {len(folders):,} folders")


def print_machine() -> None:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(
        f"{processor[1] if processor else os.uname().machine}, "
        f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}\n"
    )


def run_rows(bench: Bench, names: list[str]) -> bool:
    measured = True
    print_row(HEADINGS)
    for name in names:
        try:
            for line in ROWS[name](bench):
                print_row(line.cells())
        except Failed as failure:
            print(f"{name}: FAILED\n{indented(str(failure))}", flush=True)
            measured = False
    return measured


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument(
        "corpus",
        nargs="?",
        type=Path,
        help="a folder of 0.11 code (default: copies of the example)",
    )
    parser.add_argument(
        "--rows",
        type=some_of(ROWS),
        default=list(ROWS),
        help=f"some of {', '.join(ROWS)}, with commas",
    )
    parser.add_argument(
        "--write", type=Path, metavar="FOLDER", help="only write the rows' generated inputs there"
    )
    options = parser.parse_args()
    if options.write:
        for name in SHAPES.keys() & options.rows:
            write_tree(SHAPES[name].build(SHAPES[name].size), options.write / name)
        return 0
    if options.corpus and not configuration_files(options.corpus):
        parser.error(f"{options.corpus} is not a folder with Terraform files")
    if not shutil.which("time"):
        parser.error("GNU time is needed to measure memory: apt-get install time")

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.tool, Path(scratch), Path(scratch, "corpus"))
        if CORPUS_ROWS.keys() & options.rows:
            lay_out(options.corpus, bench.corpus)
            print_corpus(
                str(options.corpus or f"{EXAMPLE_COPIES} copies of the example"), bench.corpus
            )
        print_machine()
        return 0 if run_rows(bench, options.rows) else 1


if __name__ == "__main__":
    sys.exit(main())
