"""What is particular to the window on Windows. tests/window plays in it too: see suites.txt."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from wine import DRIVE, PROGRAM, Screen, WindowsTest, wait_until, windows_path

TABLE = 0x19222D  # the menu's background
WIDTH, HEIGHT = 1280, 800
SOUND = DRIVE / "sound.raw"


def restart_wine(scale: float, environment: Mapping[str, str]) -> None:
    """It reads the scale, and the size of the screen, only when it starts."""
    setting = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(int(96 * scale))]
    for words in (["wine", "reg", "add", r"HKCU\Control Panel\Desktop", *setting, "/f"], ["wineserver", "--kill"],
                  ["wineserver", "--wait"], ["wineserver", "--persistent"], ["wineboot"]):
        subprocess.run(words, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, check=True)


class Window(WindowsTest):
    def open_screen(self, scale: float = 1) -> Screen:
        screen = self.enterContext(Screen(self.folder, int((WIDTH + 100) * scale), int((HEIGHT + 100) * scale)))
        self.addCleanup(restart_wine, 1, os.environ)
        SOUND.unlink(missing_ok=True)
        self.windows.environment.update(DISPLAY=screen.display, SDL_AUDIODRIVER="disk",
                                        SDL_DISKAUDIOFILE=windows_path(SOUND))
        restart_wine(scale, self.windows.environment)
        return screen

    def double_click(self, program: Path, *files: Path) -> "subprocess.Popen[bytes]":
        """`start` asks the shell to open it, as Explorer does."""
        child = subprocess.Popen(["wine", "start", "/wait", "/unix", program, *map(windows_path, files)],
                                 env=self.windows.environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        return child

    def await_menu(self, screen: Screen) -> tuple[int, ...]:
        wait_until("the window is the only one", lambda: list(screen.windows()) == ["Hexmoot"])
        wait_until("the menu is drawn", lambda: TABLE in screen.row(screen.windows()["Hexmoot"][1] + 4))
        return screen.windows()["Hexmoot"]

    def close(self, screen: Screen, program: "subprocess.Popen[bytes]") -> None:
        screen.xdotool("key", "ctrl+q")
        self.assertEqual(program.wait(), 0)

    def test_a_double_click_opens_the_menu_which_takes_a_dropped_game(self) -> None:
        self.linux.run("new", "connect", "棋 game.hexmoot", "--seats", "human,human")
        game = self.folder / "棋 game.hexmoot"
        screen = self.open_screen()
        program = self.double_click(PROGRAM)
        left, top, width, height = self.await_menu(screen)
        self.assertEqual((width, height), (WIDTH, HEIGHT))
        screen.xdotool("mousemove", left + 4, top + 4, "click", 1)
        screen.drop("Hexmoot", game)
        wait_until("the game is open", lambda: any("Connect" in title for title in screen.windows()))

        def places() -> bool:
            screen.xdotool("mousemove", left + 480, top + 400, "click", 1)
            return '"text":"place ' in game.read_text("utf-8")

        wait_until("a click places a stone", places)
        wait_until("that is heard", lambda: SOUND.exists() and any(SOUND.read_bytes()))
        self.close(screen, program)

    def test_it_is_drawn_in_the_screens_own_pixels(self) -> None:
        screen = self.open_screen(scale=1.5)
        program = self.double_click(PROGRAM)
        left, top, width, height = self.await_menu(screen)
        self.assertEqual((width, height), (WIDTH * 1.5, HEIGHT * 1.5))
        wait_until("the frame reaches the corner", lambda: screen.row(top + height - 1)[left + width - 1] != 0)
        screen.xdotool("mousemove", left + 4, top + 4, "click", 1)
        self.close(screen, program)

    def test_a_program_that_was_not_extracted_says_so(self) -> None:
        alone = Path(shutil.copy(PROGRAM, self.folder))
        screen = self.open_screen()
        program = self.double_click(alone)
        wait_until("a message is shown", lambda: 0 < screen.windows().get("Hexmoot", (0,) * 4)[2] < WIDTH / 1.5)
        left, top, _, _ = screen.windows()["Hexmoot"]
        screen.xdotool("mousemove", left + 4, top + 4, "click", 1, "key", "Return")
        self.assertEqual(program.wait(), 1)
