"""The script API's names and types, as lua-api/stubs declares them. tests/api holds the stubs against the engine.

A type is taken apart, so that a union may gain a member, and a callback a parameter.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from .build import Build
from .facts import check_facts, freeze_facts


def outside_brackets(text: str) -> Iterator[int]:
    """The places in the text that are in no brackets. A closing bracket is outside its own pair."""
    depth = 0
    for at, char in enumerate(text):
        depth += (char in "({[<") - (char in ")}]>")
        if depth == 0:
            yield at


def split(text: str, separator: str) -> list[str]:
    cuts = [-1, *(at for at in outside_brackets(text) if text[at] == separator), len(text)]
    return [text[start + 1:end].strip() for start, end in zip(cuts, cuts[1:]) if end > start + 1]


def leading_type(text: str) -> str:
    """A type ends at the first space outside brackets that follows neither ":" nor ","."""
    return text[:next((at for at in outside_brackets(text) if text[at] == " " and text[at - 1] not in ":,"), None)]


def type_facts(subject: str, written: str) -> Iterator[str]:
    if written.startswith("fun("):
        end = next(at for at in outside_brackets(written) if written[at] == ")")
        parameters = [part.partition(":") for part in split(written[4:end], ",")]
        yield from function_facts(subject, [(name, kind.strip() or "any") for name, _, kind in parameters],
                                  split(written[end + 2:], ","))
    elif len(choices := split(written, "|")) > 1:
        yield from type_facts(subject, choices[0])
        yield from type_facts(subject, written[len(choices[0]) + 1:])
    else:
        yield f"{subject}: {written}"


def value_facts(subject: str, name: str, written: str) -> Iterator[str]:
    yield from type_facts(subject, written)
    if name.endswith("?"):
        yield f"{subject}: optional"


def function_facts(subject: str, parameters: list[tuple[str, str]], results: list[str]) -> Iterator[str]:
    yield f"{subject}: function"
    for place, (name, written) in enumerate(parameters, 1):
        yield from value_facts(f"{subject}({'...' if name == '...' else place})", name, written)
    for place, written in enumerate(results, 1):
        yield from type_facts(f"{subject} result {place}", written)


def call_facts(subject: str, parameters: list[tuple[str, str]]) -> Iterator[str]:
    """How many arguments will do: a parameter that is added has to be optional."""
    names = [name for name, _ in parameters if name != "..."]
    least = max((place for place, name in enumerate(names, 1) if not name.endswith("?")), default=0)
    yield from (f"{subject}: takes {count}" for count in range(least, len(names) + 1))


def stub_facts(lines: list[str]) -> Iterator[str]:
    classes: dict[str, str] = {}  # by the variable that stands for each
    parameters: list[tuple[str, str]] = []
    results: list[str] = []
    owner = alias = ""
    for line in lines:
        if found := re.match(r"---@class ([\w.]+)(?:: ([\w.]+))?", line):
            owner = found[1]
            yield f"{owner}: class"
            if found[2]:
                yield f"{owner}: extends {found[2]}"
        elif found := re.match(r"---@alias (\S+) (.*)", line):
            alias = found[1]
            yield from type_facts(alias, found[2])
        elif found := re.match(r"---\| (.*)", line):
            yield from type_facts(alias, leading_type(found[1]))
        elif found := re.match(r"---@field (?:public )?(\S+) (.*)", line):
            yield from value_facts(f"{owner}.{found[1].rstrip('?')}", found[1], leading_type(found[2]))
        elif found := re.match(r"---@overload (.*)", line):
            yield from type_facts(owner, found[1])
        elif found := re.match(r"---@param (\S+) (.*)", line):
            parameters.append((found[1], leading_type(found[2])))
        elif found := re.match(r"---@return (.*)", line):
            results.append(leading_type(found[1]))
        elif found := re.match(r"(local )?(\w+) = {}", line):
            classes[found[2]] = owner
            if not found[1]:
                yield f"global {found[2]}: {owner}"
        elif found := re.match(r"function (\w+)([\w.:]*)\(", line):
            name = classes.get(found[1], found[1]) + found[2]
            yield from function_facts(name, parameters, results)
            yield from call_facts(name, parameters)
            parameters, results = [], []


def facts(build: Build) -> Iterator[str]:
    for stub in build.source.glob("lua-api/stubs/*.lua"):
        yield from stub_facts(stub.read_text("utf-8").splitlines())


def freeze(build: Build, folder: Path) -> None:
    freeze_facts(folder / "script_api.txt", facts(build))


def check(build: Build, folder: Path) -> None:
    check_facts(folder / "script_api.txt", facts(build))
