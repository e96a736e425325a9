"""`hexmoot pipe`: every request with every field, and the members of the replies."""

from collections.abc import Iterator
from pathlib import Path

from .build import Broken, Build, Json, Process
from .facts import check_facts, freeze_facts, members

POSITION = {
    "board": {"cols": 6, "rows": 4}, "turn": 1, "phase": "move", "players": [{}, {}],
    "cells": {"B2": {"owner": 1, "strength": 2}, "B3": {"owner": 2, "strength": 1}, "F4": {"owner": 2, "strength": 1}},
}

# A request that has "refused" has to be refused, and is sent without it.
REQUESTS: list[Json] = [
    {"cmd": "state", "refused": True},
    {"cmd": "new", "rules": "surge", "players": 2, "seed": 1, "mods": ["fog"], "map": "8x6"},
    {"cmd": "legal", "player": 1},
    {"cmd": "bot", "player": 1, "level": "easy"},
    {"cmd": "bot", "player": 2},
    {"cmd": "state", "player": 1},
    {"cmd": "state", "player": 0},
    {"cmd": "new", "rules": "surge", "seed": 1, "settings": {"turn_limit": 1}, "position": POSITION, "mods": None},
    {"cmd": "legal", "player": 1, "prefix": "move B2"},
    {"cmd": "order", "player": 1, "text": "fly B2", "refused": True},
    {"cmd": "order", "player": 1, "text": "move B2 B1"},
    {"cmd": "undo", "player": 1},
    {"cmd": "order", "player": 1, "text": "move B2 B3"},
    {"cmd": "state"},
    {"cmd": "end", "player": 1},
    {"cmd": "reopen", "player": 1},
    {"cmd": "save", "path": "saved.hexmoot"},
    {"cmd": "load", "path": "saved.hexmoot"},
    {"cmd": "reload"},
    {"cmd": "console", "code": "game.turn"},
    {"cmd": "dice", "rolls": [3, 5]},
    {"cmd": "dice", "rolls": []},
    {"cmd": "end", "player": 1},
    {"cmd": "end", "player": 2},
    {"cmd": "state"},
    {"cmd": "new", "rules": "./faulty", "refused": True},
    {"cmd": "new", "rules": "wargame", "seed": 1},
    {"cmd": "order", "player": 1, "text": "move 1Arm I6"},
    {"cmd": "state"},
    {"cmd": "draw", "player": 1},
    {"cmd": "draw", "player": 2, "action": "decline"},
    {"cmd": "resign", "player": 2},
    {"cmd": "new", "rules": "fairvale", "seed": 1, "preset": None},
    {"cmd": "legal", "player": 1},
    {"cmd": "state", "player": 1},
]


def reply_facts(name: str, program: Process, requests: list[Json]) -> Iterator[str]:
    for request in requests:
        sent = {field: value for field, value in request.items() if field != "refused"}
        reply = program.ask(sent)
        if reply["ok"] == ("refused" in request):
            raise Broken(f"{name} answers {sent} with {reply}")
        yield from (f"{name} {sent['cmd']} {field}: field" for field in sent if field != "cmd")
        yield from members(f"{name} {sent['cmd']} ", reply)


def facts(build: Build) -> Iterator[str]:
    build.run("init", "faulty")
    (build.scratch / "faulty/init.lua").write_text('error("on purpose")', "utf-8")
    return reply_facts("pipe", build.start("pipe"), REQUESTS)


def freeze(build: Build, folder: Path) -> None:
    freeze_facts(folder / "pipe.txt", facts(build))


def check(build: Build, folder: Path) -> None:
    check_facts(folder / "pipe.txt", facts(build))
