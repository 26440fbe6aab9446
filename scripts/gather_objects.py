"""The objects of an unpacked gather, by a whole parse that shares no code with mgsift."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

Object = dict[str, Any]
# API group and kind.
Kind = tuple[str, str]
# Namespace and name.
Name = tuple[str, str]

# YAML 1.1 gives a bare "=" and a bare date types that JSON does not have.
for tag in ("value", "timestamp"):
    yaml.CSafeLoader.add_constructor(f"tag:yaml.org,2002:{tag}", lambda _, node: node.value)


def name_of(item: Object) -> Name:
    return item["metadata"].get("namespace", ""), item["metadata"]["name"]


def items_in(path: Path) -> Iterator[Object]:
    text = path.read_text(encoding="utf-8")
    if "apiVersion" not in text:
        return
    for document in [json.loads(text)] if path.suffix == ".json" else yaml.load_all(text, yaml.CSafeLoader):
        if isinstance(document, dict):
            for item in document.get("items") or [document]:
                if "kind" in item and "name" in item.get("metadata", {}):
                    yield item


def read(gather: Path) -> dict[Kind, dict[Name, list[Object]]]:
    """Every copy of every object, the newest first."""
    kinds: dict[Kind, dict[Name, list[Object]]] = defaultdict(lambda: defaultdict(list))
    for path in sorted([*gather.rglob("*.yaml"), *gather.rglob("*.json")]):
        for item in items_in(path):
            copies = kinds[item["apiVersion"].rpartition("/")[0], item["kind"]][name_of(item)]
            copies.append(item)
            copies.sort(key=lambda copy: -int(copy["metadata"].get("resourceVersion") or 0))
    return kinds
