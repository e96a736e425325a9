"""The zip's program, as somebody at a terminal uses it, and beside the Linux one."""

import json
import os
import shutil
import subprocess
import unittest
import urllib.request
from pathlib import Path

from wine import DRIVE, PROGRAM, ROOT, WindowsTest, wait_until, windows_path

from guards import commands, games, mods, network, pipe, script_api
from guards.build import Build, Json

RELEASES = sorted(ROOT.glob("tests/released/[0-9]*"))


class Essentials(WindowsTest):
    """Quick enough for every change."""

    def test_the_golden_games_give_their_hashes(self) -> None:
        self.assertTrue(RELEASES)
        for release in RELEASES:
            games.check(self.windows, release)

    def test_the_zip_needs_only_windows(self) -> None:
        for name in "rules/surge/init.lua", "mods/fog/mod.lua", "page/index.html", "docs/games/surge.md", "README.md":
            self.assertTrue((PROGRAM.parent / name).read_bytes(), name)
        licences = (PROGRAM.parent / "licences.txt").read_text("utf-8")
        for name in "Hexmoot", "lua5.4", "openssl", "libsdl2", "cairo", "fribidi", "fonts-inter", "mingw-w64":
            self.assertIn(f"==== {name}", licences)
        headers = self.linux.tool("x86_64-w64-mingw32-objdump", "-p", PROGRAM)
        imported = {line.split()[-1].lower() for line in headers.splitlines() if "DLL Name:" in line}
        self.assertIn("kernel32.dll", imported)
        self.assertLessEqual(imported, {f"{name}.dll" for name in """advapi32 bcrypt crypt32 gdi32 imm32 iphlpapi
            kernel32 msvcrt ntdll ole32 oleaut32 shell32 user32 version winmm ws2_32""".split()})

    def test_a_new_game_is_made_checked_and_drawn(self) -> None:
        package = windows_path(self.folder / "новая игра" / "mine")
        (self.folder / "новая игра").mkdir()
        self.windows.run("init", package)
        self.windows.run("test", package)
        self.assertTrue(json.loads(self.windows.run("check", package + "\\", "--games", "2", "--json"))["orders"])
        self.windows.run("new", "новая игра\\mine", "棋.hexmoot")
        self.windows.run("render", "棋.hexmoot", "-o", "棋.png")
        self.assertEqual((self.folder / "棋.png").read_bytes()[:4], b"\x89PNG")

    def test_each_hosts_the_other(self) -> None:
        for number, (host, guest) in enumerate([(self.windows, self.linux), (self.linux, self.windows)]):
            game = f"игра {number}.hexmoot"
            guest.run("new", "connect", game, "--seats", "human,human")
            served = host.serve(game)
            players = [build.start("join", link, "--pipe") for build, link in zip((guest, host), served["links"])]
            for player, order in zip(players, ("place C3", "place D4")):
                wait_until("it is the seat's go", lambda: player.ask({"cmd": "order", "text": order})["ok"])
            cells = json.loads(guest.run("show", game, "--json"))["cells"]
            self.assertEqual((cells["C3"]["owner"], cells["D4"]["owner"]), (1, 2))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(served["web_links"][0]) as page:
                self.assertIn(b"Hexmoot", page.read())


class Promises(WindowsTest):
    def test_what_each_release_offered_is_there(self) -> None:
        for release in RELEASES:
            for guard in commands, mods, network, pipe, script_api:
                with self.subTest(guard.__name__), Build(ROOT / "build", self.folder / guard.__name__) as build:
                    build.scratch.mkdir()
                    build.program = self.windows.program
                    guard.check(build, release)

    def test_bots_play_the_same_games(self) -> None:
        for rules in sorted(os.listdir(ROOT / "rules")):
            words = "sim", rules, "--seed", "5", "--games", "1", "--seats", "random", "--json"
            ours, theirs = (json.loads(build.run(*words))["signature"] for build in (self.windows, self.linux))
            self.assertEqual(ours, theirs, rules)

    def test_training_gives_the_same_mod(self) -> None:
        for build, folder in (self.windows, "окно/trained"), (self.linux, "trained"):
            (self.folder / folder).mkdir(parents=True)
            build.run("train", "connect", "-o", folder, "--games", "8", "--seed", "1", "--threads", "1",
                      "--set", "size=5")
        words = "sim", "connect", "--seed", "1", "--games", "2", "--seats", "bot,bot", "--set", "size=5", "--json"
        ours, theirs = (json.loads(self.linux.run(*words, "--mod", mod)) for mod in ("окно/trained", "./trained"))
        self.assertEqual(ours["signature"], theirs["signature"])


class Files(WindowsTest):
    def state(self, build: Build, game: str) -> Json:
        return json.loads(build.run("show", game, "--referee", "--json"))

    def test_two_referees_take_turns_at_one_file(self) -> None:
        self.windows.run("new", "surge", "лига.hexmoot", "--players", "2", "--map", "6x5", "--name", "Ζωή")
        turns = [(self.windows, "start B2", "start E4"), (self.linux, "move B2 B3", "move E4 E3"),
                 (self.windows, "move B3 C3", "move E3 E2")]
        for build, *orders in turns:
            for seat, order in enumerate(orders, 1):
                (self.folder / "приказы.txt").write_bytes(f"\ufeff{order}\r\n".encode())
                build.run("orders", "лига.hexmoot", "--player", str(seat), "приказы.txt")
            if orders[0].startswith("move"):
                build.run("advance", "лига.hexmoot")
        for build in self.windows, self.linux:
            build.run("replay", "лига.hexmoot", "--verify")
        self.assertEqual(self.state(self.windows, "лига.hexmoot")["cells"]["C3"]["owner"], 1)
        self.assertEqual(self.windows.run("report", "лига.hexmoot"), self.linux.run("report", "лига.hexmoot"))
        self.assertIn("Ζωή", self.windows.run("status", "лига.hexmoot"))
        self.assertNotIn(b"\r", (self.folder / "лига.hexmoot").read_bytes())

    def test_a_path_may_pass_260_characters(self) -> None:
        deep = self.folder.joinpath(*["a long name, долгое имя"] * 12)
        deep.mkdir(parents=True)
        self.windows.run("init", windows_path(deep / "mine"))
        self.windows.run("new", windows_path(deep / "mine"), windows_path(deep / "game.hexmoot"))
        self.assertEqual(json.loads(self.linux.run("status", deep / "game.hexmoot", "--json"))["rules"], "mine")

    def test_packages_are_installed_in_application_data(self) -> None:
        for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME":
            del self.windows.environment[name]
        self.linux.run("init", "roaming")
        self.linux.run("pack", "roaming", "-o", "мод.zip")
        self.windows.run("mods", "install", "мод.zip")
        (installed,) = DRIVE.glob("users/*/AppData/Roaming/hexmoot/rules/roaming")
        self.addCleanup(shutil.rmtree, installed.parents[1])
        self.windows.run("test", "roaming")
        self.windows.run("pack", "roaming", "-o", "back.zip")
        self.linux.run("mods", "install", "back.zip")

    def test_a_server_reloads_however_an_editor_saves(self) -> None:
        self.windows.run("init", "mine")
        self.windows.run("new", "./mine", "game.hexmoot", "--seats", "human,human")
        self.windows.serve("game.hexmoot")
        script = self.folder / "mine/init.lua"
        original = script.read_text("utf-8")

        def by_renaming(text: bytes) -> None:
            script.with_suffix(".lua~RF1.TMP").write_bytes(text)
            script.with_suffix(".lua~RF1.TMP").replace(script)

        def after_a_backup(text: bytes) -> None:
            script.replace(script.with_suffix(".lua~"))
            script.write_bytes(text)

        for number, save in enumerate([script.write_bytes, by_renaming, after_a_backup]):
            field = f"saved_{number}"
            save(f"\ufeff{original}rules.player_field '{field}' {{}}\n".replace("\n", "\r\n").encode())
            wait_until(f"{field} is reloaded", lambda: field in self.linux.run("show", "game.hexmoot", "--json"))


class Shell(WindowsTest):
    def batch(self, *lines: str) -> "subprocess.CompletedProcess[bytes]":
        """Runs the lines in cmd.exe, with the program on its PATH."""
        Path(self.folder / "lines.bat").write_text("\r\n".join(["@echo off", *lines, ""]), "ascii")
        environment = {**self.windows.environment, "WINEPATH": windows_path(PROGRAM.parent)}
        return subprocess.run(["wine", "cmd", "/c", "lines.bat"], cwd=self.folder, env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True, check=False)

    def test_it_is_waited_for_and_gives_its_status(self) -> None:
        done = self.batch("hexmoot new connect game.hexmoot >NUL", "echo %errorlevel%", "hexmoot show missing.hexmoot",
                          "echo %errorlevel%", "hexmoot dance", "echo %errorlevel%")
        self.assertEqual(done.stdout.split(), [b"0", b"1", b"2"])
        self.assertIn(b"there is no command 'dance'", done.stderr)

    def test_pipes_and_redirection_work(self) -> None:
        self.batch("hexmoot new connect game.hexmoot --seats human,human",
                   "echo place C3| hexmoot orders game.hexmoot --player 1 -",
                   "hexmoot show game.hexmoot --json >state.json")
        self.assertEqual(json.loads((self.folder / "state.json").read_bytes())["cells"]["C3"]["owner"], 1)


if __name__ == "__main__":
    unittest.main()
