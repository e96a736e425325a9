"""Commands and flags, as `--help` lists them; and exit statuses and `--json` members, by running each command."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from .build import Broken, Build
from .facts import check_facts, freeze_facts, members

FILES = {
    "start1.txt": "start C3\n",
    "start2.txt": "start J6\n",
    "move.txt": "move C3 C4\n",
    "bad.txt": "fly C3\n",
    "twice.txt": "move C3 C2\nmove C3 C4\n",
    "faulty/mod.lua": 'return { id = "faulty", name = "Faulty", version = "1.0.0", api = 1, kind = "mod",'
                      ' rulesets = { "surge" } }',
    "faulty/init.lua": 'hm.rules.on("turn_end", "fail", function() error("on purpose") end)',
    "faulty/tests/fails.lua": 'test("fails", function() expect(1, 2) end)',
}

# Run in order. "! N" is an exit status other than 0, and "> FILE" keeps the output.
SESSION = """
--version
nonsense ! 2
show missing.hexmoot ! 1
new surge g.hexmoot --players 2 --seed 1 --set turn_limit=2 --name Ann --name Bo --deadline 48h --json
orders g.hexmoot --player 1 start1.txt --json
orders g.hexmoot --player 2 start2.txt --json
orders g.hexmoot --player 1 bad.txt --json ! 1
orders g.hexmoot --player 1 twice.txt --json
orders g.hexmoot --player 1 move.txt --turn 1 --json
status g.hexmoot --json
status g.hexmoot --format markdown
show g.hexmoot --referee --json > position.json
advance g.hexmoot ! 1
advance g.hexmoot --force --dry-run
advance g.hexmoot --force --json
report g.hexmoot --turn 1 --player 1 --json
post g.hexmoot --format bbcode --svg --plot -o turn --json
rewind g.hexmoot --json
deadline g.hexmoot --extend 24h --json
deadline g.hexmoot --pause --json
deadline g.hexmoot --resume --json
deadline g.hexmoot --none --json
seat g.hexmoot 2 --away --json
advance g.hexmoot --json
advance g.hexmoot --force --json
status g.hexmoot --json
show g.hexmoot --json
render g.hexmoot -o board.svg --turn 1 --colour-blind
replay g.hexmoot --verify
replay g.hexmoot --current-rules
new surge p.hexmoot --position position.json --seed 1 --seats human,random --json
new wargame w.hexmoot --seed 1
show w.hexmoot --player 1 --json
seat w.hexmoot 1 --draw offer --json
seat w.hexmoot 2 --resign --json
play connect --terminal --seats random --set size=4 --seed 1 --save c.hexmoot
init mymod --mod-for surge
new surge m.hexmoot --mod ./mymod --map 8x6 --players 2 --seed 1
reload m.hexmoot --json
test mymod --json
test faulty --json ! 1
check mymod --games 1 --json
check faulty --games 1 --json ! 1
mods install mymod
mods --json
mods --ids ruleset
mods remove mymod
pack mymod -o mymod.zip
mods install mymod.zip
mods install mymod.zip --force
mods remove mymod
profile surge --games 1 --seed 1 --seats random --set turn_limit=2 --json
new fairvale f.hexmoot --seed 1
show f.hexmoot --player 1 --json
map export surge --seed 1 -o isle.tmx
map info isle.tmx --rules surge --json
sim connect --set size=4 --games 40 --seed 1 --seats easy,random --rotate --compare size=3 --heat-map --json
sim surge --mod ./faulty --games 1 --seed 1 --json ! 1
sim connect --set size=4 --games 8 --seed 1 --shard 1/2 --json > 1.json
sim connect --set size=4 --games 8 --seed 1 --shard 2/2 --json > 2.json
merge 1.json 2.json --json
merge 1.json 2.json --csv --html report.html
train connect -o trained --games 4 --seed 1 --threads 1 --sweep size=3,4 --json
train connect -o trained --set size=4 --games 1 --seed 1 --from trained --json
train connect -o mymod --games 1 ! 1
sim connect --mod ./trained --set size=4 --games 1 --seed 1 --seats easy
manual man
manual bash
manual zsh
manual fish
"""

# These follow the start of a server for m.hexmoot, and of one for a folder.
SERVED_SESSION = """
invite m.hexmoot --revoke 1 --json
seat m.hexmoot 2 --hand-over --name Di --json
"""


def listed_in(help_text: str) -> list[str]:
    """The left column of a help text's tables."""
    return re.findall(r"^  (\S+(?: \S+)*)", help_text, re.MULTILINE)


def flag_facts(command: str, help_text: str) -> Iterator[str]:
    for entry in listed_in(help_text):
        if found := re.match(r"((?:--?[\w-]+(?:, )?)+)( \S+)?", entry):
            for flag in found[1].split(", "):
                yield f"{command} {flag}: {'takes a value' if found[2] else 'flag'}"


def command_name(text: str) -> str:
    return " ".join(text.split()[:2 if re.match(r"(map|mods) [a-z]", text) else 1])


def help_facts(build: Build) -> Iterator[str]:
    overview = build.run("--help")
    yield from flag_facts("hexmoot", overview)
    for command in {command_name(entry) for entry in listed_in(overview) if re.match(r"(?!hexmoot )[a-z]", entry)}:
        yield f"{command}: command"
        yield from flag_facts(command, build.run(*command.split(), "--help"))


def session_facts(build: Build, session: str) -> Iterator[str]:
    for line in session.strip().splitlines():
        line, _, status = line.partition(" ! ")
        line, _, kept = line.partition(" > ")
        output = build.run(*shlex.split(line), status=int(status or 0))
        if kept:
            (build.scratch / kept).write_text(output, "utf-8")
        if "--json" in line:
            if not output.startswith("{"):
                raise Broken(f"`{line}` prints no JSON object: {output[:200]}")
            yield from members(f"{command_name(line)} --json ", json.loads(output))
        if "--csv" in line:
            for place, heading in enumerate(output.splitlines()[0].split(","), 1):
                yield f"{command_name(line)} --csv column {place}: {heading}"


def facts(build: Build) -> Iterator[str]:
    for name, text in FILES.items():
        (build.scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (build.scratch / name).write_text(text, "utf-8")
    yield from help_facts(build)
    yield from session_facts(build, SESSION)
    (build.scratch / "games").mkdir()
    build.run("new", "connect", "games/c.hexmoot")
    for served in ("m.hexmoot", "games"):
        yield from members("serve --json ", build.serve(served))
    yield from session_facts(build, SERVED_SESSION)


def freeze(build: Build, folder: Path) -> None:
    found = set(facts(build))
    for fact in found:
        if fact.endswith(" --json: flag") and fact.replace(": flag", " : object") not in found:
            raise Broken(f"add `{fact.removesuffix(': flag')}` to SESSION, so that its members are frozen")
    freeze_facts(folder / "commands.txt", found)


def check(build: Build, folder: Path) -> None:
    check_facts(folder / "commands.txt", facts(build))
