"""Runs scripts/layers.py on small trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/layers.py"

SOUND = {
    "platform/include/platform/clock.h": "#include <unistd.h>",
    "core/src/a/a.h": '#include <stdio.h>\n#include "platform/clock.h"',
    "core/src/b/b.h": '#include "a/a.h"',
    "core/src/c/c.h": '#include "b/b.h"',
    "lua-api/src/bind/bind.h": "#include <lua.h>",
    "services/host/host.h": "#include <jansson.h>",
    "frontend/sdl/display.c": '#include <SDL.h>\n#include "host/host.h"',
}


def findings(extra: dict[str, str]) -> str:
    with tempfile.TemporaryDirectory() as root:
        for name, text in (SOUND | extra).items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        result = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
    assert (result.returncode != 0) == bool(result.stderr)
    return result.stderr


class Layers(unittest.TestCase):
    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(findings({}), "")

    def test_each_breach_is_named(self) -> None:
        for name, text, wanted in [
            ("core/src/a/x.c", "#include <unistd.h>", "x.c:1: unistd.h is not standard C"),
            ("core/src/a/x.c", '# include "sys/stat.h"', "sys/stat.h is not standard C"),
            ("core/src/a/x.c", "\nchar *p = realpath(a, b);", "x.c:2: realpath is not standard C"),
            ("services/host/x.c", 'FILE *f = fopen(path, "r");', "fopen differs by system"),
            ("frontend/sdl/x.c", "#if defined(_WIN32)", "_WIN32 asks which system this is"),
            ("services/host/x.c", "#include <lua.h>", "lua.h is only for lua-api/src"),
            ("frontend/window/x.c", "#include <SDL_ttf.h>", "SDL_ttf.h is only for frontend/sdl"),
            ("core/src/a/x.c", '#include "host/host.h"', "services/host/host.h is above core"),
            ("platform/posix/x.c", '#include "../../core/src/a/a.h"', "core/src/a/a.h is above platform"),
            ("core/src/a/x.c", '#include "b/b.h"', "core/src/a/x.c:1 includes from core/src/b"),
            ("core/src/a/x.c", '#include "c/c.h"', "core/src/c/c.h:1 includes from core/src/b"),
        ]:
            with self.subTest(text):
                self.assertIn(wanted, findings({name: text}))


if __name__ == "__main__":
    unittest.main()
