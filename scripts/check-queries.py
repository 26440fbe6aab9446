#!/usr/bin/env python3
"""Checks `get` and `logs` against a whole parse of an unpacked gather. Needs PyYAML.

scripts/check-queries.py target/release/mgsift GATHER
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import gather_objects


def output(*command: str | Path) -> bytes:
    return subprocess.run(command, capture_output=True, check=False).stdout


def check_objects(mgsift: str, gather: Path) -> Iterator[tuple[str, bool]]:
    for (group, kind), expected in gather_objects.read(gather).items():
        name = f"{kind}.{group or 'core'}"
        items = json.loads(output(mgsift, gather, "get", name, "-A", "-o", "json") or "{}").get("items", [])
        has_each_once = sorted(map(gather_objects.name_of, items)) == sorted(expected)
        yield name, has_each_once and all(item in expected[gather_objects.name_of(item)] for item in items)


def check_logs(mgsift: str, gather: Path) -> Iterator[tuple[str, bool]]:
    for path in sorted(gather.rglob("namespaces/*/pods/*/*/*/logs/*.log")):
        if path.stem in ("current", "previous") and path.stat().st_size > 0:
            namespace, _, pod, container = path.parts[-7:-3]
            options = ["-n", namespace, pod, "-c", container, *(["--previous"] if path.stem == "previous" else [])]
            # Naming the directory spares reading the whole gather again for each log.
            only = f"namespaces/{namespace}/pods/{pod}/"
            yield (
                str(path),
                output(mgsift, gather, "logs", *options, "--timestamps", "--from", only) == path.read_bytes(),
            )


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    is_right = True
    for what, check in (("kinds", check_objects), ("logs", check_logs)):
        results = dict(check(sys.argv[1], Path(sys.argv[2])))
        wrong = [name for name, is_same in results.items() if not is_same]
        print(f"{len(results) - len(wrong)} of {len(results)} {what} agree", *wrong, sep="\n  differs: ")
        is_right &= bool(results) and not wrong
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())
