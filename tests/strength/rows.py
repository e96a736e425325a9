"""The matches by which bots are judged, in rows. Each is seen from the side of its first player."""
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine import Failure, Json
from game import Player, Setup
from strategies import STRATEGIES

ROOT = Path(__file__).resolve().parents[2]
BUNDLED = sorted(folder.name for folder in (ROOT / "rules").iterdir() if folder.is_dir())
FOR_TWO = [name for name in BUNDLED if name != "fairvale"]
RELEASED = [name for name in BUNDLED if (ROOT / f"tests/released/0.1.0/games/{name}.jsonl").exists()]
HAND_WRITTEN = [name for name in RELEASED if name != "connect"]  # their bots in 0.1.0
SMALL = sorted(folder.name for folder in (ROOT / "tests/strength/rules").iterdir() if folder.is_dir())


def digest(*paths: Path) -> str:
    """Of the files that are, or are in, those paths."""
    total = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:16]


@dataclass
class Match:
    first: Player
    second: Player
    least_won: int = 0  # per cent
    most_lost: int = 100
    slowest_go: float | None = None
    settings: Json = field(default_factory=dict)

    def fingerprint(self) -> str:
        """Of all that its games depend on."""
        setups = self.first.setup, self.second.setup
        paths = [Path(part) for setup in setups for part in (str(setup.program), setup.rules, *setup.mods)]
        code = sorted(Path(__file__).parent.rglob("*.py")) if callable(self.second.plays) else []
        return f"{digest(*[path for path in paths if path.is_absolute()], *code)} {self.settings}"


@dataclass
class Bench:
    """Makes the players. Today's play from copies, so that a build or an edit does not change a run under way."""
    program: Path
    find_released: Callable[[], Path]
    copies: Path
    kept: Path
    weights: Path | None
    seconds: int | None

    def __post_init__(self) -> None:
        self.program = Path(shutil.copy(self.program, self.copies / "hexmoot"))
        for folder in ROOT / "rules", ROOT / "tests/strength/rules":
            shutil.copytree(folder, self.copies / "rules", dirs_exist_ok=True)

    def folder_of(self, rules: str) -> Path:
        return self.copies / "rules" / rules if rules in BUNDLED + SMALL else Path(rules).resolve()

    def today(self, rules: str, level: str) -> Player:
        return Player(level, Setup(self.program, str(self.folder_of(rules))), level)

    def released(self, rules: str, level: str) -> Player:
        own_rules = rules if rules in BUNDLED else str(self.folder_of(rules))
        return Player(f"0.1.0's {level}", Setup(self.find_released(), own_rules), level)

    def trained(self, rules: str, seconds: int) -> Player:
        folder, seconds = self.folder_of(rules), self.seconds or seconds
        mod = (self.weights or self.kept / "weights" / f"{digest(self.program, folder)}-{seconds}") / folder.name
        if not mod.exists():
            self.train(folder, seconds, mod)
        return Player("trained bot", Setup(self.program, str(folder), (str(mod.resolve()),)), "bot")

    def train(self, rules: Path, seconds: int, mod: Path) -> None:
        """Only a training that has run its course is kept."""
        print(f"Training {rules.name} for {seconds} s, into {mod}", file=sys.stderr)
        unfinished = self.copies / "training" / mod.name
        unfinished.parent.mkdir(exist_ok=True)
        command = [self.program, "train", rules, "-o", unfinished, "--players", 2, "--seconds", seconds, "--threads", 2]
        if subprocess.run([str(word) for word in command], stdout=sys.stderr).returncode != 0:
            raise Failure(f"{rules.name} could not be trained")
        mod.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(unfinished, mod)


def learnt(bench: Bench, rules: str) -> Iterator[Match]:
    """After 5 minutes of training, with no hooks, `bot` wins half against 0.1.0's `easy`."""
    yield Match(bench.trained(rules, 300), bench.released(rules, "easy"), least_won=50)


def small(bench: Bench, rules: str) -> Iterator[Match]:
    """After 2 minutes of training on a small ruleset, `bot` wins 70% against 0.1.0's `bot`."""
    yield Match(bench.trained(rules, 120), bench.released(rules, "bot"), least_won=70)


def shipped(bench: Bench, rules: str) -> Iterator[Match]:
    """`hard` wins 70% against 0.1.0's `hard`, at up to 2 s a go."""
    yield Match(bench.today(rules, "hard"), bench.released(rules, "hard"), least_won=70, slowest_go=2)


def strategies(bench: Bench, rules: str) -> Iterator[Match]:
    """`hard` loses at most 20% to any strategy that fits in a sentence."""
    hard = bench.today(rules, "hard")
    for strategy in STRATEGIES.get(rules, []):
        yield Match(hard, Player(strategy.__name__, hard.setup, strategy), most_lost=20)


def fog(bench: Bench, rules: str) -> Iterator[Match]:
    """Under fog, untrained, `bot` wins 90% against `random`."""
    yield Match(bench.today(rules, "bot"), bench.today(rules, "random"), least_won=90,
                settings={"fog": True} if rules == "warband" else {})


def levels(bench: Bench, rules: str) -> Iterator[Match]:
    """Each level wins 70% against the one below."""
    for level, below in ("easy", "random"), ("bot", "easy"), ("hard", "bot"):
        yield Match(bench.today(rules, level), bench.today(rules, below), least_won=70)


Row = Callable[[Bench, str], Iterator[Match]]

# With the rulesets that each is played in.
ROWS: dict[Row, list[str]] = {
    learnt: HAND_WRITTEN, small: SMALL, shipped: RELEASED, strategies: FOR_TWO, fog: ["warband"], levels: FOR_TWO,
}
