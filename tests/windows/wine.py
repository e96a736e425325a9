"""The unzipped hexmoot.exe under Wine, and a screen for its window. scripts/test --windows sets the variables."""

import ctypes
import os
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/released"))

from guards.build import Build  # noqa: E402

PATIENCE_SECONDS = 60
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PROGRAM = Path(os.environ["WINDOWS_PROGRAM"])


def windows_path(path: Path) -> str:
    """As Explorer would show it."""
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain until {what}")
        time.sleep(0.05)


class WindowsTest(unittest.TestCase):
    """Both programs start in `folder`, on drive C:, whose name no one code page can spell."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Ζωή и 象棋 ", dir=DRIVE)))
        self.linux = self.enterContext(Build(ROOT / "build", self.folder))
        self.windows = self.enterContext(Build(ROOT / "build", self.folder))
        self.windows.program = str(ROOT / "tests/windows/hexmoot")
        for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME":
            self.windows.environment[name] = windows_path(self.folder / "user")


class Screen:
    """An Xvfb display. As a context manager, it ends the server."""

    def __init__(self, folder: Path, width: int, height: int) -> None:
        self.file = folder / "Xvfb_screen0"
        self.width = width
        self.server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
                                        "-screen", "0", f"{width}x{height}x24", "-fbdir", folder],
                                       stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().strip()

    def __enter__(self) -> "Screen":
        return self

    def __exit__(self, *exception: object) -> None:
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env={**os.environ, "DISPLAY": self.display},
                              capture_output=True, text=True, check=False).stdout

    def windows(self) -> dict[str, tuple[int, ...]]:
        """The left, top, width and height of each that shows, by its title."""
        found = {}
        for window in self.xdotool("search", "--onlyvisible", "--name", ".").split():
            facts = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
            if facts:
                title = self.xdotool("getwindowname", window).strip()
                found[title] = tuple(int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return found

    def row(self, y: int) -> list[int]:
        """Its pixels, as 0xRRGGBB. The file is an XWD: a header, a table of colours and the pixels."""
        with self.file.open("rb") as file:
            header = struct.unpack(">20I", file.read(80))
            file.seek(header[0] + 12 * header[19] + 4 * self.width * y)
            return [pixel & 0xFFFFFF for pixel in struct.unpack(f"<{self.width}I", file.read(4 * self.width))]

    def drop(self, title: str, path: Path) -> None:
        """Drops a file on the window under the pointer. Wine passes X11's oldest way of that on as Explorer's."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        window = int(self.xdotool("search", "--onlyvisible", "--name", f"^{title}$"))
        selection, protocol = (x11.XInternAtom(display, name, 0) for name in (b"DndSelection", b"DndProtocol"))
        address = b"file:" + bytes(path) + b"\r\n"
        string, client_message, of_addresses = 31, 33, 128
        x11.XChangeProperty(display, x11.XDefaultRootWindow(display), selection, string, 8, 0, address, len(address))
        event = (ctypes.c_long * 24)(client_message, 0, 1, display.value or 0, window, protocol, 32, of_addresses)
        x11.XSendEvent(display, window, 0, 0, event)
        x11.XCloseDisplay(display)
