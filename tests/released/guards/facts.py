"""Facts: lines that say what a build offers. Every frozen fact has to hold still, and new ones are welcome."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .build import Json, read_lines, refuse, write_lines

# Objects whose keys are data, and whose members are all alike.
KEYED_BY_DATA = re.compile(r"\.(cells|sides|corners|elo|files|endings|fields\.\w+)$")
# Members whose values a program tells apart.
NAMES_A_CASE = re.compile(r"\.(ok|kind|status|measure|protocol|final|layout|type)$")
TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "list", dict: "object"}


def members(path: str, value: Json) -> Iterator[str]:
    """The path and type of a JSON value and of all inside it. A null may gain a value later, so it has no type."""
    if value is None:
        yield path
    elif NAMES_A_CASE.search(path) and not isinstance(value, list | dict):
        yield f"{path}: {value!r}"
    else:
        yield f"{path}: {TYPE_NAMES[type(value)]}"
    if isinstance(value, list):
        for item in value:
            yield from members(f"{path}[]", item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from members(f"{path}.{'*' if KEYED_BY_DATA.search(path) else key}", item)


def freeze_facts(path: Path, facts: Iterable[str]) -> None:
    write_lines(path, sorted(set(facts)))


def check_facts(path: Path, facts: Iterable[str]) -> None:
    holding = set(facts)
    holding |= {fact.rpartition(": ")[0] for fact in holding}
    refuse(f"these lines of {path.name} have gone or changed", (f for f in read_lines(path) if f not in holding))
