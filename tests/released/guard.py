"""Freezes what a release offers, or checks a build against what was frozen. See docs/compatibility.md."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from guards.build import Broken, Build

HERE = Path(__file__).resolve().parent
GUARDS = ["games", "mods", "script_api", "commands", "pipe", "network", "older_client", "c_api"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "freeze"])
    parser.add_argument("release", help="a folder of tests/released, such as 0.1.0")
    parser.add_argument("build", type=Path, help="a CMake build folder")
    parser.add_argument("guards", nargs="*", help=f"any of {', '.join(GUARDS)} (default: all)")
    options = parser.parse_args()
    if unknown := set(options.guards) - set(GUARDS):
        parser.error(f"no guard '{unknown.pop()}' (try {', '.join(GUARDS)})")

    folder = HERE / options.release
    if options.action == "freeze":
        folder.mkdir(exist_ok=True)
    status = 0
    for name in options.guards or GUARDS:
        guard = importlib.import_module(f"guards.{name}")
        with tempfile.TemporaryDirectory(prefix="hexmoot-test-") as scratch:
            try:
                with Build(options.build, Path(scratch)) as build:
                    getattr(guard, options.action)(build, folder)
            except Broken as broken:
                print(f"{options.release}, {name}: {broken}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
