"""Golden games: one for each ruleset, as plain data that needs no bot.

`hexmoot pipe < NAME.jsonl` plays one. Every request has to succeed, and the `state` replies have to give, in order, the
turns and hashes that are the lines of NAME.hashes.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from .build import Broken, Build, Json, read_json_lines, read_lines, refuse, write_json_lines, write_lines

MOST_REQUESTS = 1500


def play_with_bots(build: Build, setup: Json) -> list[Json]:
    """The steps of a game. Every fourth go is a random one, which gives the orders that no bot would."""
    pipe = build.start("pipe")
    pipe.do(**setup)
    for go in range(MOST_REQUESTS // 2):
        state = pipe.do(cmd="state")["state"]
        if state["result"]:
            break
        is_random = (state["turn"] + state["to_act"][0]) % 4 == 0 and go > 0
        pipe.do(cmd="bot", player=state["to_act"][0], level="random" if is_random else "easy")
    pipe.do(cmd="save", path="game.hexmoot")
    return [{"cmd": line["kind"], "player": line["seat"], **({"text": line["text"]} if "text" in line else {})}
            for line in read_json_lines(build.scratch / "game.hexmoot") if line["kind"] in ("order", "end")]


def record(build: Build, setup: Json) -> Iterator[Json]:
    """A game's requests, with a `state` at its start, after each turn and at its end."""
    steps = play_with_bots(build, setup)
    pipe = build.start("pipe")
    turn = None
    for count, request in enumerate([setup, *steps]):
        pipe.do(**request)
        yield request
        state = pipe.do(cmd="state")["state"]
        if state["turn"] != turn or count == len(steps):
            turn = state["turn"]
            yield {"cmd": "state"}
            if count >= MOST_REQUESTS:
                return


def replay(build: Build, game: Path) -> Iterator[str]:
    """The turn and hash of each `state` reply."""
    requests = read_lines(game)
    replies = build.run("pipe", text="\n".join(requests) + "\n").splitlines()
    for number, (request, line) in enumerate(zip(requests, replies, strict=True), 1):
        reply = json.loads(line)
        if not reply["ok"]:
            raise Broken(f"{game.name}:{number}: {request} is refused: {reply['error']}")
        if "state" in reply:
            yield f"{reply['state']['turn']} {reply['state']['hash']}"


def first_difference(build: Build, game: Path) -> Iterator[str]:
    try:
        for got, wanted in zip(replay(build, game), read_lines(game.with_suffix(".hashes")), strict=True):
            if got != wanted:
                raise Broken(f"{game.name}: the turn and hash are {got}, not {wanted}")
    except Broken as broken:
        yield str(broken)


def freeze(build: Build, folder: Path) -> None:
    """A file that holds only a set-up is played out. One that holds a game keeps its orders, and gets new hashes."""
    (folder / "games").mkdir(exist_ok=True)
    for manifest in build.source.glob("rules/*/mod.lua"):
        game = folder / "games" / f"{manifest.parent.name}.jsonl"
        if not game.exists():
            write_json_lines(game, [{"cmd": "new", "rules": game.stem, "seed": 1}])
    for game in sorted(folder.glob("games/*.jsonl")):
        setup, *steps = read_json_lines(game)
        if not steps:
            write_json_lines(game, record(build, setup))
        write_lines(game.with_suffix(".hashes"), replay(build, game))


def check(build: Build, folder: Path) -> None:
    games = sorted(folder.glob("games/*.jsonl"))
    if not games:
        raise Broken(f"{folder} has no games")
    refuse("the rules have changed", (fault for game in games for fault in first_difference(build, game)))
