"""The release's own mods, copied as they were, stand for everybody's: they run on the current rulesets."""

import json
import re
import shutil
from pathlib import Path

from .build import Broken, Build


def freeze(build: Build, folder: Path) -> None:
    shutil.rmtree(folder / "mods", ignore_errors=True)
    shutil.copytree(build.source / "mods", folder / "mods")


def check_api_numbers(build: Build) -> None:
    """Every `api` from 1 to the one that `init` writes is accepted, and no other number."""
    build.run("init", "numbered")
    manifest = build.scratch / "numbered/mod.lua"
    before, current, after = re.split(r"(?<=api = )(\d+)", manifest.read_text("utf-8"))
    known = [str(api) for api in range(1, int(current) + 1)]
    for api in (*known, "0", "-1", "1.5", "0/0", str(int(current) + 1)):
        manifest.write_text(before + api + after, "utf-8")
        build.run("test", "numbered", status=0 if api in known else 1)


def check(build: Build, folder: Path) -> None:
    mods = sorted(folder.glob("mods/*"))
    if not mods:
        raise Broken(f"{folder} has no mods")
    for mod in mods:
        build.run("test", mod, "--script-seconds", "60")
        played = json.loads(build.run("check", mod, "--games", "2", "--json"))
        if not played["orders"]:
            raise Broken(f"no order was played with {mod.name}")
    check_api_numbers(build)
