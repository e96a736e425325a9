"""Checks who includes what, as docs/architecture.md lays it out. Run it as `scripts/lint layers`.

usage: layers.py ROOT
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

# From the bottom. Each may include from those before it.
LAYERS = ["platform", "core", "lua-api", "services", "frontend"]
INCLUDE_PATH = ["platform/include", "platform", "core/include", "core/src", "lua-api/include", "lua-api/src",
                "services", "frontend"]

# C11, less what reaches the system (locale.h, signal.h, threads.h, wchar.h and wctype.h).
STANDARD = {f"{name}.h" for name in """assert ctype errno float inttypes limits math setjmp stdalign stdarg stdatomic
    stdbool stddef stdint stdio stdlib stdnoreturn string time""".split()}

# The headers of each library, and the folders that may include them.
LIBRARIES = {
    "jansson.h xxhash.h": ["core", "lua-api", "services", "frontend"],
    "zlib.h": ["core/src/tiled", "services/online/server"],
    "zstd*.h": ["core/src/tiled"],
    "libdeflate.h": ["core/web/tiled", "services/web/packages"],
    "zip.h": ["services/packages"],
    "expat.h": ["core/src/tiled", "services/image"],
    "lua.h lauxlib.h lualib.h": ["lua-api/src", "lua-api/web"],
    "png.h": ["services/image"],
    "http_parser.h wslay/* qrcodegen.h": ["services/online/server"],
    "event2/* openssl/*": ["services/online"],
    "SDL*.h cairo.h fontconfig/* fribidi/* ft2build.h FT_*_H hb.h": ["frontend/sdl"],
}

# POSIX adds these to the standard headers. The compiler refuses GNU's and BSD's additions.
SYSTEM_CALLS = """clock_gettime nanosleep localtime_r gmtime_r strptime tzset strtok_r stpcpy stpncpy realpath setenv
    unsetenv putenv mkstemp mkdtemp fileno fdopen fmemopen open_memstream popen pclose getline getdelim dprintf fseeko
    ftello flockfile funlockfile strndup strsep""".split()

# Standard C, but on Windows these take no UTF-8 or long path, replace no file, or add CRs.
FILE_CALLS = "fopen freopen remove rename tmpfile tmpnam system".split()

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]?([^>"\s]+)')
SYSTEM_CALL = re.compile(rf"(?<![\w.>])({'|'.join(SYSTEM_CALLS)})\(")
FILE_CALL = re.compile(rf"(?<![\w.>])({'|'.join(FILE_CALLS)})\(")
SYSTEM_TEST = re.compile(r"\s*#\s*(?:if|elif).*\b(_WIN32|_WIN64|__MINGW\w+|_MSC_VER|__linux__|__APPLE__)\b")

# For each folder, those that it includes from, each with one place where it does.
Graph = dict[Path, dict[Path, str]]


def find_header(root: Path, source: Path, name: str) -> Path | None:
    """The project's file that an include names, if any. One of the source's own layer comes first."""
    folders = sorted(map(Path, INCLUDE_PATH), key=lambda folder: folder.parts[0] != source.parts[0])
    for folder in [source.parent, *folders]:
        path = (root / folder / name).resolve()
        if path.is_file() and path.is_relative_to(root):
            return path.relative_to(root)
    return None


def judge_outside_header(source: Path, name: str) -> str | None:
    if source.parts[0] == "platform" or name in STANDARD:
        return None
    for patterns, folders in LIBRARIES.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
            is_allowed = any(source.is_relative_to(folder) for folder in folders)
            return None if is_allowed else f"{name} is only for {' and '.join(folders)}"
    return f"{name} is not standard C: go through platform/, or add a library to scripts/layers.py"


def judge_own_header(source: Path, header: Path) -> str | None:
    layer = source.parts[0]
    if header.parts[0] in LAYERS[:LAYERS.index(layer) + 1]:
        return None
    return f"{header} is above {layer}"


def judge_line(line: str) -> str | None:
    if call := SYSTEM_CALL.search(line):
        return f"{call[1]} is not standard C"
    if call := FILE_CALL.search(line):
        return f"{call[1]} differs by system"
    if test := SYSTEM_TEST.match(line):
        return f"{test[1]} asks which system this is"
    return None


def check_file(root: Path, source: Path, graph: Graph) -> Iterator[str]:
    for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
        place = f"{source}:{number}"
        if source.parts[0] != "platform" and (problem := judge_line(line)):
            yield f"{place}: {problem}: go through platform/"
        if not (include := INCLUDE.match(line)):
            continue
        header = None if "<" in include[0] else find_header(root, source, include[1])
        if problem := judge_own_header(source, header) if header else judge_outside_header(source, include[1]):
            yield f"{place}: {problem}"
        elif header and header.parent != source.parent:
            graph[source.parent].setdefault(header.parent, place)


def check_circles(graph: Graph) -> Iterator[str]:
    """Each circle that is found is cut, so that the next one shows."""
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            steps = (f"\n  {graph[user][used]} includes from {used}" for user, used in zip(circle, circle[1:]))
            yield "folders depend on each other:" + "".join(steps)
            del graph[circle[0]][circle[1]]


def check(root: Path) -> Iterator[str]:
    graph: Graph = defaultdict(dict)
    for layer in LAYERS:
        sources = sorted((root / layer).rglob("*.[ch]"))
        if not sources:
            yield f"{root / layer} has no sources"
        for source in sources:
            yield from check_file(root, source.relative_to(root), graph)
    yield from check_circles(graph)


if __name__ == "__main__":
    sys.exit("\n".join(check(Path(sys.argv[1]).resolve())) or 0)
