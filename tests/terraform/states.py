"""Reads what the proofs compare from a state file."""

import json
import re

Value = str | None | list["Value"] | dict[str, "Value"]


def as_text(value: object) -> Value:
    """0.11 stores every scalar as a string, so that is how values are compared."""
    if isinstance(value, dict):
        return {key: as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_text(item) for item in value]
    if isinstance(value, bool):
        return "true" if value else "false"
    return None if value is None else str(value)


def outputs(state: bytes) -> dict[str, Value]:
    root = json.loads(state, parse_float=str, parse_int=str)
    if "modules" in root:  # the layout before 0.12
        root = next(module for module in root["modules"] if module["path"] == ["root"])
    return {name: as_text(output["value"]) for name, output in root["outputs"].items()}


def show(value: Value) -> str:
    return json.dumps(value, sort_keys=True)


def output_differences(before: bytes, after: bytes) -> list[str]:
    was, now = outputs(before), outputs(after)
    return [
        f"{name}: {show(was.get(name))} became {show(now.get(name))}"
        for name in sorted(was.keys() | now.keys())
        if was.get(name) != now.get(name)
    ]


def provider_addresses(state: bytes) -> list[str]:
    root = json.loads(state)
    if "modules" not in root:
        return [resource["provider"] for resource in root["resources"]]
    resources = (item for module in root["modules"] for item in module["resources"].values())
    return [resource["provider"] for resource in resources]


def legacy_providers(state: bytes) -> list[str]:
    """The providers that a state names without a source address, less the built-in one."""
    pattern = re.compile(r"(?:^|\.)provider\.([\w-]+)")
    matches = map(pattern.search, provider_addresses(state))
    return sorted({match[1] for match in matches if match} - {"terraform"})


def is_flat(state: bytes) -> bool:
    """Whether a state of 0.12 or later still holds attributes as 0.11 stored them."""
    resources = json.loads(state)["resources"]
    return any("attributes_flat" in item for each in resources for item in each["instances"])
