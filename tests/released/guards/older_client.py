"""The scripts that a server sends have to run under the release, whose program is not at hand.

So lua-api/older_client has to name all that the script API has gained since. And each ruleset, as the server sends it,
has to give the same answers as ever when earlier_engine.lua takes those gains away.
"""

import base64
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from . import script_api
from .build import Broken, Build, Json, json_line, read_json_lines, read_lines, refuse
from .network import Connection

REQUESTS_PLAYED = 60


def name_in(fact: str) -> str:
    """The member, or the value in quotes, that a fact is about; or "" if it is about a class as a whole."""
    found = re.search(r': "(\w+)"$', fact) or re.match(r"hm\.\w+[.:](\w+)", fact)
    return found[1] if found else ""


def gains(build: Build, released: list[str]) -> set[str]:
    """The names in new facts about the release's own types. A package's tests never run on a client."""
    def owner(fact: str) -> str:
        return re.split(r"(?<!^hm)[.:( ]", fact)[0]

    of_tests = {fact for name in ("test", "starts")  # no client runs a package's tests or starts
                for fact in script_api.stub_facts(read_lines(build.source / f"lua-api/stubs/{name}.lua"))}
    owners = set(map(owner, released))
    new_facts = set(script_api.facts(build)) - set(released) - of_tests
    return {name_in(fact) for fact in new_facts if owner(fact) in owners} - {""}


def adapter_of(build: Build, folder: Path) -> Path:
    return build.source / f"lua-api/older_client/hexmoot-{folder.name.replace('.', '-')}.lua"


def fetch(build: Build, rules: str, hello: Json, game: str, *options: str) -> Path:
    """Writes out a ruleset's scripts as a client gets them."""
    build.run("new", rules, f"{game}.hexmoot", *options)
    client = Connection(build.serve(f"{game}.hexmoot")["links"][0])
    client.do(hello)
    folder = build.scratch / "sent" / game
    for name, text in client.latest("packages")[0]["files"].items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else base64.b64decode(text["base64"]))
    return folder


def take_away(adapter: Path, newer: set[str]) -> None:
    engine = Path(__file__).with_name("earlier_engine.lua").read_text("utf-8")
    names = ", ".join(f'["{name}"] = true' for name in sorted(newer))
    adapter.write_text(f"local hm = (function() {engine} end)() {{ {names} }}\n{adapter.read_text('utf-8')}", "utf-8")


def questions(game: Path, rules: str) -> Iterator[Json]:
    """The start of a golden game, asking what is legal before each word of each order."""
    setup, *steps = read_json_lines(game)[:REQUESTS_PLAYED]
    yield {**setup, "rules": rules}
    for step in steps:
        words = step.get("text", "").split()
        for count in range(len(words)):
            yield {"cmd": "legal", "player": step["player"], "prefix": " ".join(words[:count])}
        yield step
    yield {"cmd": "state"}


def is_same_reply(wanted: str, got: str) -> bool:
    """The adapter leaves out the rows that a script gives an event: the server's events are the ones that are shown."""
    usual, adapted = json.loads(wanted), json.loads(got)
    for event, counterpart in zip(usual.get("events", []), adapted.get("events", [])):
        if "rows" not in counterpart:
            event.pop("rows", None)
    return bool(usual == adapted)


def differences(build: Build, game: Path, sent: Path) -> Iterator[str]:
    asked = [list(questions(game, rules)) for rules in (sent.name, str(sent))]
    usual, adapted = (build.run("pipe", text="".join(map(json_line, each))).splitlines() for each in asked)
    for request, wanted, got in zip(asked[1], usual, adapted, strict=True):
        if not is_same_reply(wanted, got):
            yield f"{sent.name}: {json.dumps(request)} gives {got[:500]}, not {wanted[:500]}"
            return


def check_looks(build: Build, sent: Path) -> None:
    """`hexmoot check` runs them, and would also find any state that the adapter hid."""
    state = build.run("show", f"{sent.name}.hexmoot", "--json")
    shortened = ["--set", "turn_limit=1"] if "turn_limit" in json.loads(state)["settings"] else []
    report = json.loads(build.start("check", str(sent), "--games", "1", "--json", *shortened).read_line())
    refuse(f"under the release, {sent.name} would have problems",
           (str(problem) for problem in report["problems"] if problem["kind"] != "never legal"))


def check_refusal(build: Build, sent: Path) -> None:
    script = sent / "init.lua"
    script.write_text(script.read_text("utf-8").replace("\n", "\nhm.rules.of_a_later_release {}\n", 1), "utf-8")
    reply = build.start("pipe").ask({"cmd": "new", "rules": str(sent)})
    if "web link" not in reply.get("error", ""):
        raise Broken(f"a game that the release cannot run is answered with {reply}")


# Bundled games that use what the adapter has under NEWER_ONLY.
NEWER_BUNDLED = {"fairvale"}

# Additions to Connect, which the release cannot play.
NEWER_GAMES = {
    "stacks": 'hm.rules.unit_field "depth" { stacks_units = true }',
    "corners": 'hm.rules.corner_field "well" {}',
    "decisions": 'hm.rules.phase "vote" { mode = "decision", together = true }',
}


def check_is_refused(build: Build, sent: Path, adapter: str, newer: set[str]) -> None:
    request = {"cmd": "new", "rules": str(sent)}
    if not (reply := build.start("pipe").ask(request))["ok"]:
        raise Broken(f"today's client is refused a game with {sent.name}: {reply}")
    take_away(sent / adapter, newer)
    if "web link" not in (reply := build.start("pipe").ask(request)).get("error", ""):
        raise Broken(f"in a game with {sent.name}, the release's client is answered with {reply}")


def check_newer_games(build: Build, hello: Json, adapter: str, newer: set[str]) -> None:
    """No script shows that a board wraps, so the server has to say so."""
    (build.scratch / "ring.map").write_text("wrap: across\ngrid:\n. . . .\n. . . .\n", "utf-8")
    sent = fetch(build, "surge", hello, "wrapping", "--players", "2", "--map", "ring.map")
    check_is_refused(build, sent, adapter, newer)
    for name, declaration in NEWER_GAMES.items():
        rules = shutil.copytree(build.source / "rules/connect", build.scratch / "newer" / name)
        (rules / "init.lua").write_text(f"{(rules / 'init.lua').read_text('utf-8')}\n{declaration}\n", "utf-8")
        check_is_refused(build, fetch(build, str(rules), hello, name), adapter, newer)


def freeze(build: Build, folder: Path) -> None:
    """It goes by the other guards' files."""


def check(build: Build, folder: Path) -> None:
    released = read_lines(folder / "script_api.txt")
    gained, adapter = gains(build, released), adapter_of(build, folder)
    if not gained:
        return
    if not adapter.exists():
        raise Broken(f"the script API has gained {', '.join(sorted(gained))}, so the release needs {adapter}")
    named = set(re.findall(r"\w+", re.sub(r"--.*", "", adapter.read_text("utf-8"))))
    refuse(f"{adapter.name} does not say what becomes of", sorted(gained - named))

    hello = read_json_lines(folder / "client.jsonl")[0]["message"]
    newer = gained - set(map(name_in, released))
    for manifest in sorted(build.source.glob("rules/*/mod.lua")):
        game = folder / "games" / f"{manifest.parent.name}.jsonl"
        sent = fetch(build, game.stem, hello, game.stem)
        if game.stem in NEWER_BUNDLED:
            check_is_refused(build, sent, adapter.name, newer)
            continue
        take_away(sent / adapter.name, newer)
        if game.exists():
            refuse("the release's client would go wrong", differences(build, game, sent))
        check_looks(build, sent)
    check_refusal(build, sent)
    check_newer_games(build, hello, adapter.name, newer)
