"""The rows of the benchmark. Each measures the tool and its peer in the same run."""

import os
import random
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from inputs import SHAPES, Shape, terragrunt_tree
from programs import V0_12
from timing import MEBIBYTE, Cost, Line, MemoryLine, Run
from trees import Tree, read_tree, write_tree
from workspace import Failed, link_providers, offline, providers_used

SMALL_MODULE = Path(__file__).resolve().parents[2] / "examples/network/modules/subnets"
SUFFIXES = (".tf", ".tf.json", ".tfvars")
STOCK_SAMPLE = 16
TERRAGRUNT_UNITS = 2000

# Real trees hold some files that every tool refuses. A generated one must be accepted whole.
FINISHED = (0, 1, 2, 3)
ACCEPTED = (0, 1, 3)

# Five times the input may take half as long again as five times the time, as it outgrows caches.
GROWTH = 5
LINEAR = GROWTH * 1.5

# The most that ten times the input may multiply the time by.
TENFOLD = 12
# The most memory that a byte of input may take.
MEMORY_PER_BYTE = 20

Lines = Iterator[Line | MemoryLine]


def configuration_files(top: Path) -> list[Path]:
    return sorted(
        path for path in top.rglob("*") if path.name.endswith(SUFFIXES) and path.is_file()
    )


def clone(source: Path, target: Path) -> None:
    """Copies the configuration, and links the other files, which can be many times its size."""

    def place(path: str, copy: str) -> None:
        if path.endswith(SUFFIXES):
            shutil.copyfile(path, copy)
        else:
            os.link(path, copy)

    shutil.copytree(source, target, symlinks=True, copy_function=place)


@dataclass
class Bench:
    tool: list[str]
    scratch: Path
    corpus: Path  # a copy, below scratch

    def ours(self, folder: Path, *options: str, statuses: tuple[int, ...] = FINISHED) -> Cost:
        return Run([*self.tool, *options], folder, statuses).measure()

    def fresh(self, name: str) -> Path:
        shutil.rmtree(self.scratch / name, ignore_errors=True)
        return self.scratch / name

    def generated(self, tree: Tree) -> Path:
        folder = self.fresh("generated")
        write_tree(tree, folder)
        return folder

    def check_generated(self, tree: Tree, *options: str) -> Cost:
        return self.ours(self.generated(tree), "--check", *options, statuses=ACCEPTED)

    def in_place(self, source: Path, statuses: tuple[int, ...]) -> Run:
        def restore() -> None:
            clone(source, self.fresh("in-place"))
            os.sync()  # or the tool's own sync would pay for this copy

        return Run(self.tool, self.scratch / "in-place", statuses, restore)

    def stock(self, module: Tree) -> Run:
        """terraform 0.12upgrade, with its providers in place: init is not counted."""

        def restore() -> None:
            link_providers(V0_12, providers_used(module), self.generated(module))

        command = [*offline(V0_12), "0.12upgrade", "-yes", "-force"]
        return Run(command, self.scratch / "generated", [0], restore)

    @cached_property
    def check(self) -> Cost:
        return self.ours(self.corpus, "--check")


def grep(folder: Path) -> Cost:
    includes = [f"--include=*{suffix}" for suffix in SUFFIXES]
    return Run(["grep", "-rc", *includes, "resource", "."], folder, [0, 1]).measure()


def fmt(folder: Path) -> Cost:
    return Run([*offline(V0_12), "fmt", "-recursive", "-write=false"], folder, [0, 2]).measure()


def check_row(bench: Bench) -> Lines:
    yield Line("--check", bench.check, "terraform fmt", fmt(bench.corpus), at_least=30)
    yield Line("--check", bench.check, "grep -rc", grep(bench.corpus), at_most=3)


def diff_row(bench: Bench) -> Lines:
    yield Line("--diff", bench.ours(bench.corpus, "--diff"), "--check", bench.check, at_most=1.5)


def format_row(name: str, bench: Bench) -> Lines:
    cost = bench.ours(bench.corpus, "--check", "--format", name)
    yield Line(f"--check --format {name}", cost, "--check", bench.check, at_most=1.5)


def in_place_row(bench: Bench) -> Lines:
    """Stock is timed on a sample. Folders where it fails are left out of the mean."""
    folders = sorted({path.parent for path in bench.corpus.rglob("*.tf")})
    times = []
    for folder in random.Random(1).sample(folders, min(STOCK_SAMPLE, len(folders))):
        module = {path.name: path.read_bytes() for path in folder.glob("*.tf") if path.is_file()}
        try:
            times.append(bench.stock(module).once())
        except Failed:
            continue
    if not times:
        raise Failed("terraform 0.12upgrade fails on every sampled folder")
    scaled = Cost(sum(times) / len(times) * len(folders))
    label = f"stock, {len(times)} scaled to {len(folders):,}"
    cost = bench.in_place(bench.corpus, FINISHED).measure()
    yield Line("in place, durable", cost, label, scaled, at_least=1000)


def module_row(bench: Bench) -> Lines:
    stock = bench.stock(read_tree(SMALL_MODULE)).measure()
    cost = bench.in_place(SMALL_MODULE, ACCEPTED).measure()
    yield Line("one small AWS module, in place", cost, "stock", stock, at_least=200)
    cost = bench.ours(SMALL_MODULE, "--check", statuses=ACCEPTED)
    yield Line("one small AWS module, --check", cost, "stock", stock, at_least=200)


def threads_row(bench: Bench) -> Lines:
    one, two = (bench.ours(bench.corpus, "--check", "--jobs", jobs) for jobs in "12")
    yield Line("--check --jobs 2", two, "--jobs 1", one, at_least=1.7)


def copies_row(bench: Bench) -> Lines:
    folder = bench.fresh("generated")
    for number in range(10):
        clone(bench.corpus, folder / str(number))
        (folder / str(number) / ".git").mkdir()  # so that each is a repository of its own
    cost = bench.ours(folder, "--check")
    yield Line("--check, ten copies", cost, "one copy", bench.check, at_most=12, most_mebibytes=128)


def upgraded_row(bench: Bench) -> Lines:
    run = bench.in_place(bench.corpus, FINISHED)
    run.once()
    cost = bench.ours(run.folder, "--check")
    yield Line("--check, already upgraded", cost, "terraform fmt", fmt(run.folder), at_least=30)
    yield Line("--check, already upgraded", cost, "grep -rc", grep(run.folder))


def to_1_row(bench: Bench) -> Lines:
    cost = bench.ours(bench.corpus, "--check", "--to", "1")
    yield Line("--check --to 1", cost, "--check", bench.check, at_most=1.25)


def latest_row(bench: Bench) -> Lines:
    cost = bench.ours(bench.corpus, "--check", "--to", "latest")
    yield Line("--check --to latest", cost, "--check", bench.check, at_most=1.5)


def terragrunt_row(bench: Bench) -> Lines:
    folder = bench.generated(terragrunt_tree(TERRAGRUNT_UNITS))
    cost = bench.ours(folder, "--check", statuses=ACCEPTED)
    yield Line(f"--check, {TERRAGRUNT_UNITS:,} Terragrunt units", cost, "grep -rc", grep(folder))


def growth_row(shape: Shape, bench: Bench) -> Lines:
    small, large = (
        bench.check_generated(shape.build(size)) for size in (shape.size // GROWTH, shape.size)
    )
    peer = f"a fifth of it, {small.mebibytes:,.0f} MiB"
    yield Line(shape.label.format(shape.size), large, peer, small, at_most=LINEAR)


def memory_line(bench: Bench, shape: Shape, *options: str) -> MemoryLine:
    tree = shape.build(shape.size)
    work = " ".join([shape.label.format(shape.size), *options])
    size = sum(map(len, tree.values()))
    return MemoryLine(work, bench.check_generated(tree, *options), size, MEMORY_PER_BYTE)


def file_memory_row(bench: Bench) -> Lines:
    yield memory_line(bench, SHAPES["file"])


def shared_row(bench: Bench) -> Lines:
    yield memory_line(bench, SHAPES["shared"], "--to", "1")


def tenfold_line(bench: Bench, shape: Shape, *options: str, most_mebibytes: float = 0) -> Line:
    small, large = (
        bench.check_generated(shape.build(size), *options)
        for size in (shape.size // 10, shape.size)
    )
    work = " ".join([shape.label.format(shape.size), *options])
    peer = f"a tenth of it, {small.mebibytes:,.0f} MiB"
    return Line(work, large, peer, small, at_most=TENFOLD, most_mebibytes=most_mebibytes)


def roots_row(bench: Bench) -> Lines:
    yield tenfold_line(bench, SHAPES["roots"], most_mebibytes=150 * 10**6 / MEBIBYTE)


def aliases_row(bench: Bench) -> Lines:
    yield tenfold_line(bench, SHAPES["aliases"], "--to", "1")


def state_row(bench: Bench) -> Lines:
    yield tenfold_line(bench, SHAPES["state"], "--state", "prod.tfstate")
    yield tenfold_line(bench, SHAPES["state"], "--state", "prod.tfstate", "--to", "1")


def vendor_row(bench: Bench) -> Lines:
    yield tenfold_line(bench, SHAPES["vendor"], "--vendor")


Row = Callable[[Bench], Lines]

CORPUS_ROWS: dict[str, Row] = {
    "check": check_row,
    "diff": diff_row,
    "json": partial(format_row, "json"),
    "markdown": partial(format_row, "markdown"),
    "in-place": in_place_row,
    "threads": threads_row,
    "copies": copies_row,
    "upgraded": upgraded_row,
    "to-1": to_1_row,
    "latest": latest_row,
}

GROWING = ("file", "calls", "chain", "arguments", "items", "operators", "locals")

ROWS: dict[str, Row] = {
    **CORPUS_ROWS,
    "module": module_row,
    "terragrunt": terragrunt_row,
    **{name: partial(growth_row, SHAPES[name]) for name in GROWING},
    "file-memory": file_memory_row,
    "shared": shared_row,
    "roots": roots_row,
    "aliases": aliases_row,
    "state": state_row,
    "vendor": vendor_row,
}
