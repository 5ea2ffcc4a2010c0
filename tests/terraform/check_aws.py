#!/usr/bin/env python3
"""Proves the step to today's aws provider on moto, a mock of AWS. CI does not run it.

Each folder of tests/terraform/aws is applied by the release that its name gives: Terraform 0.11
with provider 2.70, or today's Terraform with provider 3 or 4. Then --to latest takes its code and
its state. Today's provider must plan no change, and give the same outputs.
"""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import states
from check_backends import enter_empty_namespace
from check_states import plugin_option, require_empty_plan
from options import parser_for, run_proofs
from programs import PROVIDERS, V0_11, V1, Engine, Provider, conda_package
from trees import Tree, read_tree, upgrade
from workspace import ENVIRONMENT, STATE, Failed, workspace

HERE = Path(__file__).resolve().parent
PORT = 5000
URL = f"http://127.0.0.1:{PORT}"
OVERRIDE = "mock_override.tf"

NEWEST = Provider("hashicorp", "aws", "6.46.0")
STARTS = {
    "0.11-": (V0_11, PROVIDERS["aws"]),
    "provider-3": (V1, Provider("hashicorp", "aws", "3.74.1")),
    "provider-4": (V1, Provider("hashicorp", "aws", "4.67.0")),
}
SERVICES = "autoscaling cloudwatchevents cloudwatchlogs ec2 elb iam kms rds route53 s3 sns sqs sts"


def mock_settings(provider: Provider) -> Tree:
    """S3 Control puts the account before the host's name, so the mock is a proxy too."""
    if provider == NEWEST:
        own = f's3_use_path_style = true\nhttp_proxy = "{URL}"\nno_proxy = "127.0.0.1/32"\n'
    else:
        endpoints = "".join(f'{service} = "{URL}"\n' for service in SERVICES.split())
        own = "s3_force_path_style = true\nskip_get_ec2_platforms = true\n"
        own += f"endpoints {{\n{endpoints}}}\n"
    common = 'access_key = "test"\nsecret_key = "test"\nmax_retries = 1\n'
    common += "skip_metadata_api_check = true\nskip_credentials_validation = true\n"
    return {OVERRIDE: f'provider "aws" {{\n{common}{own}}}\n'.encode()}


def moto_python() -> str:
    if given := os.environ.get("MOTO_PYTHON"):
        return given
    return str(conda_package("moto", "5.1.22", ["flask=3.1.3", "flask-cors=6.0.2"]) / "bin/python")


def wait_for(server: subprocess.Popen[bytes]) -> None:
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", PORT)) == 0:
                return
        time.sleep(0.1)
    sys.exit("moto did not start")


@contextmanager
def mock() -> Iterator[None]:
    command = [moto_python(), str(HERE / "aws_mock.py"), str(PORT)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(server)
            yield
        finally:
            server.terminate()


def applied(engine: Engine, provider: Provider, code: Tree, place: str) -> bytes:
    """Returns the state. The second apply settles values that change once they are read back."""
    with workspace(engine, code | mock_settings(provider), place) as work:
        work.run("init", plugin_option(work, [provider]))
        work.run("apply", "-auto-approve")
        work.run("apply", "-auto-approve")
        return (work.folder / STATE).read_bytes()


def prove(folder: Path, tool: list[str]) -> str:
    engine, provider = next(STARTS[start] for start in STARTS if folder.name.startswith(start))
    code = read_tree(folder)
    place = f"aws-{folder.name}"
    with mock():
        old_state = applied(engine, provider, code, place)
        command = [*tool, "--to", "latest", "--state", "old.tfstate"]
        result = upgrade(code | {"old.tfstate": old_state}, command)
        if result.refused:
            raise Failed(f"{folder.name} is refused:\n{result.messages}")
        state = {STATE: result.tree.get("old.upgraded.tfstate", old_state)}
        with workspace(V1, result.tree | state | mock_settings(NEWEST), place) as work:
            require_empty_plan(work, [NEWEST])
            new_state = (work.folder / STATE).read_bytes()
    if differences := states.output_differences(old_state, new_state):
        raise Failed("\n".join([f"{folder.name} gives other outputs:", *differences]))
    return folder.name


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("names", nargs="*", help="folders of tests/terraform/aws (default: all)")
    options = parser.parse_args()
    moto_python()  # installing it takes a network
    enter_empty_namespace([NEWEST, *(provider for _, provider in STARTS.values())])
    ENVIRONMENT["AWS_ENDPOINT_URL"] = URL
    folders = [HERE / "aws" / name for name in options.names] or sorted((HERE / "aws").iterdir())
    return run_proofs(partial(prove, folder, options.tool) for folder in folders)


if __name__ == "__main__":
    sys.exit(main())
