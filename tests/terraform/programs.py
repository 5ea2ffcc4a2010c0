"""Finds the engines and providers: where the user says, or else installed from conda-forge."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cache


def conda_package(name: str, version: str, needs: Sequence[str] = ()) -> Path:
    """The folder of a package, which is installed on first use: alone, unless it has needs."""
    prefix = cache.HOME / f"{name}-{version}"
    installed = prefix / "installed"
    with cache.locked(prefix):
        if not installed.exists():
            if not shutil.which("micromamba"):
                sys.exit(f"{name} {version} is needed: install micromamba, or see golden/README.md")
            print(f"installing {name} {version} in {cache.HOME}", file=sys.stderr)
            options = ["--yes", "--quiet", "--override-channels", "-c", "conda-forge"]
            options += needs or ["--no-deps"]
            command = ["micromamba", "create", *options, "-p", str(prefix), f"{name}={version}"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            installed.touch()
    return prefix


@dataclass(frozen=True)
class Engine:
    package: str
    version: str
    program: str
    variable: str  # the environment variable that may give its path
    registry: str = ""  # the host in its provider addresses; they had none before 0.13

    def __str__(self) -> str:
        return f"{self.package} {self.version}"

    def path(self) -> Path:
        if given := os.environ.get(self.variable):
            if not shutil.which(given):
                sys.exit(f"{self.variable}: {given} is not a program")
            return Path(shutil.which(given) or given).absolute()
        return conda_package(self.package, self.version) / "bin" / self.program


V0_11 = Engine("terraform", "0.11.14", "terraform", "TERRAFORM_0_11")
V0_12 = Engine("terraform", "0.12.31", "terraform", "TERRAFORM_0_12")
V1 = Engine("terraform", "1.15.5", "terraform", "TERRAFORM_1", "registry.terraform.io")
OPENTOFU = Engine("opentofu", "1.11.5", "tofu", "OPENTOFU", "registry.opentofu.org")


@dataclass(frozen=True)
class Provider:
    namespace: str
    name: str
    version: str

    def path(self) -> Path:
        package = f"terraform-provider-{self.name}"
        given = os.environ.get("TERRAFORM_PLUGINS")
        folder = Path(given) if given else conda_package(package, self.version)
        for path in folder.rglob(f"{package}_v{self.version}*"):
            return path.resolve()
        sys.exit(f"{folder} has no {package}_v{self.version}")


# Releases that every engine above can run. The namespaces are stated here, apart from the
# program's own table, so that a wrong source address fails to install.
PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider("hashicorp", "archive", "1.3.0"),
        Provider("hashicorp", "aws", "2.70.0"),
        Provider("hashicorp", "azurerm", "1.44.0"),
        Provider("cloudflare", "cloudflare", "1.18.1"),
        Provider("digitalocean", "digitalocean", "1.20.0"),
        Provider("hashicorp", "external", "1.2.0"),
        Provider("hashicorp", "google", "2.18.1"),
        Provider("hashicorp", "kubernetes", "1.11.4"),
        Provider("hashicorp", "local", "1.4.0"),
        Provider("hashicorp", "null", "2.1.2"),
        Provider("hashicorp", "random", "2.3.0"),
        Provider("hashicorp", "template", "2.2.0"),
        Provider("hashicorp", "tls", "2.2.0"),
    )
}
