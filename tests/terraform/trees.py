"""Trees of files, held in memory, and the upgrader that turns one into another."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# Paths below the top, and contents. Links are followed.
Tree = dict[str, bytes]

TODO_STATUS = 3
PROVIDER_MOVE = re.compile(r"^ +terra.* state replace-provider (.+)$", re.MULTILINE)


def read_tree(top: Path) -> Tree:
    """A single file is read as a module's main.tf."""
    if top.is_file():
        return {"main.tf": top.read_bytes()}
    tree = {}
    for folder, subfolders, names in os.walk(top, followlinks=True):
        subfolders[:] = [name for name in subfolders if name != ".terraform"]
        for path in (Path(folder, name) for name in names):
            if path.is_file():
                tree[str(path.relative_to(top))] = path.read_bytes()
    return dict(sorted(tree.items()))


def write_tree(tree: Tree, top: Path) -> None:
    top.mkdir(parents=True, exist_ok=True)
    for name, content in tree.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_bytes(content)


def changed_files(before: Tree, after: Tree) -> Tree:
    return {name: content for name, content in after.items() if before.get(name) != content}


def module_folders(tree: Tree) -> list[str]:
    """Hidden folders are left out, as the upgrader leaves them."""
    folders = {os.path.dirname(name) for name in tree if name.endswith((".tf", ".tf.json"))}
    return sorted(folder for folder in folders if "/." not in f"/{folder}")


def copy_writable(source: Path, target: Path, without: str = ".terraform") -> None:
    """Unlike write_tree, this keeps links, which matter to the upgrader."""
    if source.is_file():
        write_tree(read_tree(source), target)
        return
    ignore = shutil.ignore_patterns(without)
    shutil.copytree(source, target, symlinks=True, ignore=ignore, copy_function=shutil.copyfile)
    for folder, _, _ in os.walk(target):
        os.chmod(folder, 0o755)


def command_line(text: str) -> list[str]:
    """Splits a command, and makes its program independent of the working folder."""
    program, *arguments = shlex.split(text)
    found = shutil.which(program)
    if not found:
        raise SystemExit(f"{program} is not a program; run make first")
    return [os.path.abspath(found), *arguments]


@dataclass(frozen=True)
class Upgrade:
    tree: Tree
    status: int
    messages: str

    @property
    def refused(self) -> bool:
        return self.status not in (0, TODO_STATUS)

    @property
    def printed_moves(self) -> list[list[str]]:
        """The arguments of each state replace-provider that the summary prints."""
        return [shlex.split(arguments) for arguments in PROVIDER_MOVE.findall(self.messages)]

    @property
    def provider_moves(self) -> list[list[str]]:
        """The same for an engine itself, where some were printed for Terragrunt."""
        return [
            ["--", legacy.removeprefix("registry.terraform.io/"), source]
            for *_, legacy, source in self.printed_moves
        ]


def upgrade(source: Path | Tree, *commands: Sequence[str]) -> Upgrade:
    """Runs each command in turn in one copy of source, until one refuses it."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "root")
        if isinstance(source, Path):
            copy_writable(source, copy)
        else:
            write_tree(source, copy)
        for command in commands:
            done = subprocess.run(
                command, cwd=copy, stdin=subprocess.DEVNULL, capture_output=True, timeout=600
            )
            result = Upgrade(read_tree(copy), done.returncode, done.stderr.decode(errors="replace"))
            if result.refused:
                break
        return result
