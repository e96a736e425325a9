"""The installed C headers and libraries.

declarations.c has a section for each header, which includes that header alone and asserts all that it declared. The
sections are compiled apart, and linked, by a project that finds the installed libraries as anybody's would. That
project also builds the release's example, which has to play its game.
"""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from .build import Broken, Build, read_lines, write_lines

PROJECT = Path(__file__).resolve().parent / "c_project"
# Constants that may grow: limits, versions, and the counts that end enums.
MAY_GROW = re.compile(r"HM_MAX_.*|HM_.*_(VERSION|FORMAT)")


def install(build: Build) -> Path:
    """Installs into the scratch folder, and keeps the list of files by which a real installation is removed."""
    manifest = build.folder / "install_manifest.txt"
    listed = manifest.read_bytes() if manifest.exists() else None
    try:
        build.tool(build.setting("CMAKE_COMMAND"), "--install", build.folder, "--prefix", build.scratch / "prefix")
    finally:
        if listed is None:
            manifest.unlink(missing_ok=True)
        else:
            manifest.write_bytes(listed)
    return build.scratch / "prefix"


def code_of(header: Path) -> str:
    """A header without its comments, its attributes, and what only an analyser or C++ sees."""
    code = re.sub(r"/\*.*?\*/|\\\n", "", header.read_text("utf-8"), flags=re.DOTALL)
    code = re.sub(r"#if[^\n]*(__clang_analyzer__|__cplusplus).*?#endif", "", code, flags=re.DOTALL)
    return re.sub(r"__attribute__\(\(.*?\)\)|(?<!#define )HM_PRINTF\(.*?\)", "", code)


def declarations(code: str) -> Iterator[str]:
    """Each on one line, without its semicolon. Of an inline function, only the prototype."""
    code = " ".join(re.sub(r"^#.*", "", code, flags=re.MULTILINE).split())
    depth = start = 0
    for at, char in enumerate(code):
        depth += (char == "{") - (char == "}")
        if depth == 0 and char in ";}":
            text = code[start:at].strip()
            if char == ";" or text.startswith("static inline"):
                yield text if char == ";" else text.partition("{")[0].removeprefix("static inline").strip()
                start = at + 1


def declared_name(declaration: str) -> str:
    found = re.search(r"\(\*(?:const )?(\w+)[)\[]|(\w+)(?=\((?!\*)|\[|$)", declaration.rpartition("}")[2].strip())
    if not found:
        raise Broken(f"cannot tell what this declares: {declaration}")
    return found[1] or found[2]


def split_at_commas(text: str) -> list[str]:
    return [part.strip() for part in re.split(r",(?![^(]*\))", text) if part.strip()]


def enum_checks(body: str) -> Iterator[str]:
    items = split_at_commas(body)
    names = [item.split()[0] for item in items]
    yield f"enum {{ {', '.join(f'was_{item}' for item in items)} }};"
    family = os.path.commonprefix(names[:-1]).rpartition("_")[0]
    for item, name in zip(items, names):
        is_count = item == names[-1] and name.endswith("S") and (family == "HM" or not name.startswith(f"{family}_"))
        yield f"{'NO_LESS' if is_count or MAY_GROW.fullmatch(name) else 'SAME_VALUE'}({name});"


def struct_checks(name: str, body: str) -> Iterator[str]:
    yield f"typedef struct {{{body}}} was_{name};"
    for line in body.split(";"):
        yield from (f"SAME_MEMBER({name}, {declared_name(member)});" for member in split_at_commas(line))


def declaration_checks(declaration: str) -> Iterator[str]:
    if found := re.fullmatch(r"(?:typedef )?enum ?\w* ?{(.*)} ?(\w*)", declaration):
        yield from enum_checks(found[1])
        if found[2]:
            yield f"DECLARED({found[2]});"
    elif found := re.fullmatch(r"(?:typedef )?struct ?(\w*) ?{(.*)} ?(\w*)", declaration):
        yield from struct_checks(found[3] or found[1], found[2])
    else:
        name = declared_name(declaration)
        yield f"{'DECLARED' if declaration.startswith('typedef') else 'LINKS'}({name}); {declaration};"


def macro_checks(code: str) -> Iterator[str]:
    for name, value in re.findall(r"^#define (HM_\w+)(.*)", code, re.MULTILINE):
        yield f"#ifndef {name}\n#error {name} has gone\n#endif"
        if value.startswith(" ") and '"' not in value:
            yield f"#define was_{name}{value}\n{'NO_LESS' if MAY_GROW.fullmatch(name) else 'SAME_VALUE'}({name});"


def reached_from(header: Path) -> set[Path]:
    included = {header.with_name(name) for name in re.findall(r'#include "hexmoot/(.*)"', code_of(header))}
    return included.union(*map(reached_from, included))


def section(header: Path) -> Iterator[str]:
    yield f"#include <hexmoot/{header.name}>"
    for other in sorted(reached_from(header)):  # a program may count on these being included for it
        if name := next((declared_name(text) for text in declarations(code_of(other)) if text[-1] != "}"), None):
            yield f"DECLARED({name});"
    yield from macro_checks(code_of(header))
    for declaration in declarations(code_of(header)):
        yield from declaration_checks(declaration)
    yield ""


def freeze(build: Build, folder: Path) -> None:
    headers = sorted(install(build).glob("include/hexmoot/*.h"))
    write_lines(folder / "declarations.c", (line for header in headers for line in section(header)))
    shutil.copytree(build.source / "examples/library", folder / "example", dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns("build"))


def check(build: Build, folder: Path) -> None:
    prefix = install(build)
    made = build.scratch / "project"
    made.mkdir()
    (made / "main.c").write_text("int main(void) { return 0; }\n", "utf-8")
    for number, text in enumerate("\n".join(read_lines(folder / "declarations.c")).split("\n\n")):
        (made / f"header_{number}.c").write_text(f'#include "same.h"\n{text}\n', "utf-8")

    cmake = build.setting("CMAKE_COMMAND")
    sanitizers = "-fsanitize=address,undefined" if build.setting("HEXMOOT_SANITIZE") == "ON" else ""
    build.tool(cmake, "-S", PROJECT, "-B", made, "-G", build.setting("CMAKE_GENERATOR"),
               f"-DCMAKE_C_COMPILER={build.setting('CMAKE_C_COMPILER')}", f"-DCMAKE_EXE_LINKER_FLAGS={sanitizers}",
               f"-DCMAKE_PREFIX_PATH={prefix}", f"-DRELEASE_FOLDER={folder}", f"-DRELEASE_VERSION={folder.name}")
    if f"Hexmoot_DIR:PATH={prefix}/" not in (made / "CMakeCache.txt").read_text("utf-8"):
        raise Broken("find_package has passed this build over, for another Hexmoot")
    build.tool(cmake, "--build", made)
    if "The game is over: joined" not in build.tool(made / "example/play", "connect"):
        raise Broken("the example does not finish its game")
