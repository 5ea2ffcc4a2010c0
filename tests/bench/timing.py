"""Times whole processes, and prints the comparisons."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from workspace import ENVIRONMENT, Failed

MOST_RUNS = 15
SECONDS_FOR_REPEATS = 2.0
MOST_SECONDS = 60
MEBIBYTE = 2**20


@dataclass(frozen=True)
class Run:
    command: Sequence[str]
    folder: Path
    statuses: Collection[int]  # those that mean the work was done
    prepare: Callable[[], None] = lambda: None  # before each run, untimed

    def once(self, wrapper: Sequence[str] = ()) -> float:
        self.prepare()
        # Output goes to a file, since grep stops at the first match if it goes to /dev/null.
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            status = subprocess.call(
                [*wrapper, *self.command],
                cwd=self.folder,
                env=ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
            seconds = time.perf_counter() - start
            if status not in self.statuses:
                output.seek(0)
                printed = output.read(300).decode(errors="replace")
                raise Failed(f"{' '.join(self.command)} exits with {status}\n{printed}")
        return seconds

    def measure(self) -> "Cost":
        """The first run warms the caches, and is watched for its memory and against a hang."""
        with tempfile.NamedTemporaryFile("r") as report:
            watch = ["timeout", str(MOST_SECONDS), "time", "-q", "-f", "%M", "-o", report.name]
            deadline = time.perf_counter() + SECONDS_FOR_REPEATS
            times = [self.once(watch)]
            mebibytes = int(report.read()) / 1024
        while len(times) < 2 or (len(times) < MOST_RUNS and time.perf_counter() < deadline):
            times.append(self.once())
        return Cost(min(times), mebibytes)


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float = 0


@dataclass(frozen=True)
class Line:
    """With at_least, the ratio is how many times faster ours is; otherwise, how many slower."""

    work: str
    ours: Cost
    peer_name: str
    peer: Cost
    at_least: float = 0
    at_most: float = 0
    most_mebibytes: float = 0

    def cells(self) -> list[str]:
        ratio = self.ours.seconds / self.peer.seconds
        shown, target, met = f"{ratio:,.2f} x the time", "", True
        if self.at_least:
            shown = f"{1 / ratio:,.2f} x as fast"
            target, met = f"{self.at_least:g} or more", 1 / ratio >= self.at_least
        elif self.at_most:
            target, met = f"{self.at_most:g} or less", ratio <= self.at_most
        if self.most_mebibytes:
            target += f", {self.most_mebibytes:.0f} MiB"
            met = met and self.ours.mebibytes <= self.most_mebibytes
        return [
            self.work,
            duration(self.ours.seconds),
            f"{self.ours.mebibytes:,.0f} MiB",
            self.peer_name,
            duration(self.peer.seconds),
            shown,
            target and f"{target}: {'met' if met else 'MISSED'}",
        ]


@dataclass(frozen=True)
class MemoryLine:
    """Peak memory, as a multiple of the size of the input."""

    work: str
    ours: Cost
    input_bytes: int
    at_most: float

    def cells(self) -> list[str]:
        ratio = self.ours.mebibytes * MEBIBYTE / self.input_bytes
        return [
            self.work,
            duration(self.ours.seconds),
            f"{self.ours.mebibytes:,.0f} MiB",
            f"its size, {self.input_bytes / MEBIBYTE:,.1f} MiB",
            "",
            f"{ratio:,.2f} x the size",
            f"{self.at_most:g} or less: {'met' if ratio <= self.at_most else 'MISSED'}",
        ]


HEADINGS = ["Work", "Time", "Memory", "Beside", "Its time", "Ratio", "Target"]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:,.2f} s"


def print_row(cells: Sequence[str]) -> None:
    print("{:<34} {:>9} {:>10}  {:<26} {:>10} {:>19}  {}".format(*cells).rstrip(), flush=True)
