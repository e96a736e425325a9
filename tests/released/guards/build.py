"""Runs a build's program as a user would: with no display, in a scratch folder that is also its home."""

import contextlib
import json
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Json = Any
PATIENCE_SECONDS = 180


class Broken(Exception):
    """The build does not do what the release did."""


def refuse(what: str, faults: Iterable[str]) -> None:
    """Fails if there are any faults, and lists them."""
    if listed := list(faults):
        raise Broken("\n  ".join([f"{what}:", *listed]))


def json_line(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False) + "\n"


def read_lines(path: Path) -> list[str]:
    """A frozen file's lines. An empty file would let anything pass, so it fails."""
    if lines := path.read_text("utf-8").splitlines():
        return lines
    raise Broken(f"{path} is empty")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def read_json_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in read_lines(path)]


def write_json_lines(path: Path, values: Iterable[Json]) -> None:
    path.write_text("".join(map(json_line, values)), "utf-8")


class Process:
    """A running program that is spoken to in lines of JSON."""

    def __init__(self, child: "subprocess.Popen[str]") -> None:
        self.child = child

    def read_line(self) -> str:
        assert self.child.stdout
        if line := self.child.stdout.readline():
            return line
        raise Broken(f"{self.child.args!r} ended early")

    def ask(self, request: Json) -> Json:
        assert self.child.stdin
        self.child.stdin.write(json_line(request))
        self.child.stdin.flush()
        return json.loads(self.read_line())

    def do(self, **request: Json) -> Json:
        reply = self.ask(request)
        if not reply["ok"]:
            raise Broken(f"{json.dumps(request)} is refused: {reply['error']}")
        return reply


class Build:
    """As a context manager, it ends the processes that it has started."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder.resolve()
        self.scratch = scratch
        self.program = str(self.folder / "hexmoot")
        self.source = Path(self.setting("CMAKE_HOME_DIRECTORY"))
        unset = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "HEXMOOT_PATH"}
        self.environment = {name: value for name, value in os.environ.items() if name not in unset}
        self.environment.update(HOME=str(scratch / "home"), XDG_DATA_HOME=str(scratch / "data"))
        self.children: list["subprocess.Popen[str]"] = []

    def __enter__(self) -> "Build":
        return self

    def __exit__(self, *exception: object) -> None:
        for child in self.children:
            child.kill()
            with child:  # closes its pipes, and waits
                pass

    def setting(self, name: str) -> str:
        """A value in CMake's cache, or "" if it is not there."""
        found = re.search(rf"^{name}:\w+=(.*)$", (self.folder / "CMakeCache.txt").read_text("utf-8"), re.MULTILINE)
        return found[1] if found else ""

    def tool(self, *words: str | Path, text: str = "", status: int = 0) -> str:
        """Runs any program to its end on that input, and returns its output. It has to exit with `status`."""
        done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", cwd=self.scratch,
                              env=self.environment, timeout=PATIENCE_SECONDS, check=False)
        if done.returncode != status:
            raise Broken(f"`{' '.join(map(str, words))}` exits with {done.returncode}, not {status}:\n"
                         f"{done.stdout[-2000:]}{done.stderr[-4000:]}")
        return done.stdout

    def run(self, *words: str | Path, text: str = "", status: int = 0) -> str:
        return self.tool(self.program, *words, text=text, status=status)

    def start(self, *words: str) -> Process:
        self.children.append(subprocess.Popen([self.program, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                              encoding="utf-8", cwd=self.scratch, env=self.environment))
        return Process(self.children[-1])

    def serve(self, game: str) -> Json:
        """Starts a server on the loopback address, and returns what it prints."""
        server = self.start("serve", game, "--listen", "127.0.0.1:0", "--quiet", "--json")
        printed = ""
        while True:
            printed += server.read_line()
            with contextlib.suppress(json.JSONDecodeError):
                return json.loads(printed)
