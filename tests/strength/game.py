"""Plays one game between two players. Bots of different programs each have their own, and are told the other's orders
only after they have given theirs. The two games have to keep the same hash."""
import random
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from engine import Engine, Failure, Json
from seat import Strategy, play_go

# Records are saved after every go, so they are kept in memory where the system has a folder for that.
SCRATCH = "/dev/shm" if Path("/dev/shm").is_dir() else None


@dataclass(frozen=True)
class Setup:
    """A program, and what it loads."""
    program: Path
    rules: str
    mods: tuple[str, ...] = ()


@dataclass(frozen=True)
class Player:
    name: str
    setup: Setup
    plays: str | Strategy  # a bot's level, or a strategy


@dataclass
class Outcome:
    """For the first of the two players. Seconds are CPU time, and of its goes alone."""
    result: str = ""  # won, drawn or lost
    turns: int = 0
    goes: int = 0
    seconds: float = 0
    slowest: float = 0


@dataclass
class Game:
    players: dict[int, Player]  # by seat
    timed_seat: int
    chance: random.Random  # for strategies
    engines: dict[Setup, Engine] = field(default_factory=dict)
    outcome: Outcome = field(default_factory=Outcome)

    def engine_of(self, seat: int) -> Engine:
        return self.engines[self.players[seat].setup]

    def state(self) -> Json:
        first, *others = [engine.ask("state")["state"] for engine in self.engines.values()]
        if any(other["hash"] != first["hash"] for other in others):
            raise Failure(f"the two programs' games differ in turn {first['turn']}, so their rules are not the same")
        return first

    def go(self, seat: int) -> None:
        engine, plays = self.engine_of(seat), self.players[seat].plays
        before = engine.cpu_seconds()
        if isinstance(plays, str):
            engine.ask("bot", player=seat, level=plays)
        else:
            play_go(plays, engine, seat, self.chance)
        if seat == self.timed_seat:
            seconds = engine.cpu_seconds() - before
            self.outcome.goes += 1
            self.outcome.seconds += seconds
            self.outcome.slowest = max(self.outcome.slowest, seconds)

    def exchange(self, seats: list[int]) -> None:
        for seat, steps in [(seat, self.engine_of(seat).new_steps(seat)) for seat in seats]:
            for step in steps:
                self.engine_of(3 - seat).repeat(step)

    def play(self) -> None:
        while not (state := self.state())["result"]:
            for seat in state["to_act"]:
                self.go(seat)
            if len(self.engines) > 1:
                self.exchange(state["to_act"])
        winners = state["result"]["winners"]
        self.outcome.result = "drawn" if len(winners) != 1 else "won" if self.timed_seat in winners else "lost"
        self.outcome.turns = state["turn"]


def play_game(first: Player, second: Player, settings: Json, number: int) -> Outcome:
    """Games count from 0. Each two have one seed, with the seats changed round."""
    seed, seat = number // 2 + 1, number % 2 + 1
    game = Game({seat: first, 3 - seat: second}, seat, random.Random(number))
    with ExitStack() as stack:
        for setup in dict.fromkeys([first.setup, second.setup]):
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="hexmoot-strength-", dir=SCRATCH))
            engine = game.engines[setup] = Engine(setup.program, Path(folder))
            stack.callback(engine.close)
            engine.ask("new", rules=setup.rules, mods=setup.mods, players=2, seed=seed, settings=settings)
        try:
            game.play()
        except Failure as failure:
            raise Failure(f"with seed {seed} and {first.name} in seat {seat}: {failure}") from None
    return game.outcome
