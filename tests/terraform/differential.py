"""Compares a converted state with the one that 0.12 writes after a refresh."""

import json
import re
from typing import Any

import states
from workspace import Failed

Key = tuple[str, str, str, object]


def without_blanks(value: object) -> object:
    """A refresh turns null and empty values into each other, so neither is compared."""
    if isinstance(value, dict):
        items = {key: without_blanks(item) for key, item in value.items()}
        return {key: item for key, item in items.items() if item is not None} or None
    if isinstance(value, list):
        return [without_blanks(item) for item in value] or None
    return None if value == "" else value


def provider_name(address: str) -> str:
    """Which module configures it, and by what alias, changes on the way to 1.x."""
    return re.sub(r'^.*provider(\.|\[".*/)|"\].*', "", address).partition(".")[0]


def managed_objects(state: bytes) -> dict[Key, dict[str, Any]]:
    return {
        (each.get("module", ""), each["type"], each["name"], item.get("index_key")): {
            "attributes": without_blanks(item.get("attributes")),
            "schema_version": item["schema_version"],
            "status": item.get("status"),
            "provider": provider_name(each["provider"]),
        }
        for each in json.loads(state)["resources"]
        if each["mode"] == "managed"
        for item in each["instances"]
    }


def require_same(converted: bytes, refreshed: bytes) -> None:
    ours, theirs = managed_objects(converted), managed_objects(refreshed)
    differences = [
        f"{key}: {ours.get(key)}\n  and 0.12 has {theirs.get(key)}"
        for key in sorted(ours.keys() | theirs.keys(), key=str)
        if ours.get(key) != theirs.get(key)
    ]
    differences += states.output_differences(refreshed, converted)
    if states.is_flat(converted):
        differences.append("some attributes are still flat")
    if differences:
        raise Failed("\n".join(["the converted state differs:", *differences]))
