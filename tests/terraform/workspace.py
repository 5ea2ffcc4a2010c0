"""Runs an engine on a tree. Every engine runs through here, and never with a network."""

import json
import os
import platform
import re
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import cache
from programs import PROVIDERS, Engine, Provider
from trees import Tree, write_tree

STATE = "terraform.tfstate"
PLATFORM = "linux_" + {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), "")
# It may match too much, which only costs an idle provider.
PROVIDER_USE = re.compile(
    rb'\b(?:resource|data|provider|source)\b(?=[\s"\\:={\[.]*(?:[\w.]+/)*([a-z0-9]+))'
)

ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "HOME": str(cache.HOME),
    "CHECKPOINT_DISABLE": "1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_DEFAULT_REGION": "us-east-1",
    "TF_INPUT": "0",
    "TF_IN_AUTOMATION": "1",
    "TF_SKIP_PROVIDER_VERIFY": "1",  # so that 0.11 and 0.12 need no init
}

# Making keys for plugins and collecting garbage would take most of a proof's time.
SHORTCUTS = {"TF_DISABLE_PLUGIN_TLS": "1", "GOGC": "400"}


class Failed(Exception):
    """A step of a proof did not hold."""


def cut_off() -> list[str]:
    """The start of a command that runs in an empty network namespace, unless this is one."""
    if [name for _, name in socket.if_nameindex()] == ["lo"]:
        return []
    return ["unshare", "-n" if os.geteuid() == 0 else "-rn"]


def offline(engine: Engine) -> list[str]:
    return [*cut_off(), str(engine.path())]


def providers_used(tree: Tree) -> list[Provider]:
    names = {name.decode() for text in tree.values() for name in PROVIDER_USE.findall(text)}
    return [PROVIDERS[name] for name in sorted(names) if name in PROVIDERS]


def link_providers(engine: Engine, providers: list[Provider], module: Path) -> Path:
    """Lays providers out as the engine looks for them, and returns their folder."""
    plugins = module / ".terraform/offline"
    shutil.rmtree(plugins, ignore_errors=True)
    plugins.mkdir(parents=True)
    (module / ".terraform/plugin_path").write_text(json.dumps([str(plugins)]))
    for provider in providers:
        folder = plugins
        if engine.registry:
            address = (engine.registry, provider.namespace, provider.name, provider.version)
            folder = plugins.joinpath(*address, PLATFORM)
            folder.mkdir(parents=True)
        program = provider.path()
        (folder / program.name).symlink_to(program)
    return plugins


@dataclass(frozen=True)
class Workspace:
    engine: Engine
    tree: Tree
    folder: Path

    def run(self, subcommand: str, *arguments: str, module: str = "") -> str:
        """Returns all that the engine printed, or raises that as a failure."""
        step = f"{self.engine} {subcommand}"
        try:
            done = subprocess.run(
                [*offline(self.engine), *subcommand.split(), "-no-color", *arguments],
                cwd=self.folder / module,
                env=ENVIRONMENT | SHORTCUTS,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=600,
            )
        except subprocess.TimeoutExpired:
            raise Failed(f"{step} timed out") from None
        text = done.stdout.decode(errors="replace")
        if done.returncode != 0:
            raise Failed(f"{step} failed:\n{text[max(text.find('Error'), 0) :].strip()}")
        return text

    def load(self, module: str = "") -> str:
        """Makes providers and child modules ready."""
        plugins = link_providers(self.engine, providers_used(self.tree), self.folder / module)
        if self.engine.registry:
            return self.run("init", "-backend=false", f"-plugin-dir={plugins}", module=module)
        return self.run("get", module=module)

    def load_legacy_state(self, module: str = "") -> Path:
        """The first init sets up the modules and the backend, and stops at the state's providers.

        Returns the folder of the providers.
        """
        plugins = link_providers(self.engine, providers_used(self.tree), self.folder / module)
        try:
            self.run("init", "-reconfigure", f"-plugin-dir={plugins}", module=module)
        except Failed as failure:
            if "Invalid legacy provider address" not in str(failure):
                raise
        return plugins


@contextmanager
def workspace(engine: Engine, tree: Tree, place: str) -> Iterator[Workspace]:
    """The same place gives the same absolute path, which a state may record."""
    top = cache.HOME / "work" / place
    with cache.locked(top):
        shutil.rmtree(top, ignore_errors=True)
        write_tree(tree, top / "root")
        try:
            yield Workspace(engine, tree, top / "root")
        finally:
            shutil.rmtree(top)
