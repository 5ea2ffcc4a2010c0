"""The folder that holds the engines, the providers and what the engines have already said."""

import fcntl
import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar, cast

T = TypeVar("T")

HOME = Path(
    os.environ.get("TFUPGRADE_TEST_CACHE", Path.home() / ".cache/tfupgrade-test")
).absolute()


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other threads and other runs away from path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{path}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def remembered(key: str, compute: Callable[[], T]) -> T:
    """Computes once for each key. A computation that raises is not remembered."""
    path = HOME / "answers" / key
    with locked(path):
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_bytes(pickle.dumps(compute()))
            partial.rename(path)
        return cast(T, pickle.loads(path.read_bytes()))
