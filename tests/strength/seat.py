"""What a strategy plays with: its seat's view, the board's geometry, and a way to try orders."""
import random
from collections import deque
from collections.abc import Callable, Iterable
from functools import cache

from engine import Engine, Failure, Json

# Axial steps. On the standard board they run clockwise from north.
STEPS = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]


class Board:
    """A rectangle of the standard layout, or a rhombus. Hexes go by their names."""

    def __init__(self, cols: int, rows: int, layout: str) -> None:
        assert layout in ("columns", "rhombus")
        self.places = {column_name(col) + str(row + 1): (col, row - col // 2 if layout == "columns" else row)
                       for row in range(rows) for col in range(cols)}
        names = {place: name for name, place in self.places.items()}
        self.neighbours = {name: [names[q + dq, r + dr] for dq, dr in STEPS if (q + dq, r + dr) in names]
                           for name, (q, r) in self.places.items()}
        self.centre = column_name(cols // 2) + str(rows // 2 + 1)

    def distance(self, one: str, other: str) -> int:
        (q, r), (other_q, other_r) = self.places[one], self.places[other]
        return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))

    def steps_to(self, goals: Iterable[str], allows: Callable[[str, str], bool] = lambda *_: True) -> dict[str, int]:
        """The fewest steps from every hex to a goal, by those that `allows(from, to)`. No way is very many."""
        steps = dict.fromkeys(goals, 0)
        queue = deque(steps)
        while queue:
            here = queue.popleft()
            for before in self.neighbours[here]:
                if before not in steps and allows(before, here):
                    steps[before] = steps[here] + 1
                    queue.append(before)
        return dict.fromkeys(self.places, len(self.places)) | steps


def column_name(col: int) -> str:
    return (column_name(col // 26 - 1) if col >= 26 else "") + chr(ord("A") + col % 26)


board_of = cache(Board)


class Seat:
    def __init__(self, engine: Engine, number: int, chance: random.Random) -> None:
        self.engine, self.me, self.rival, self.chance = engine, number, 3 - number, chance
        self.look()
        board = self.view["board"]
        self.board = board_of(board["cols"], board["rows"], board.get("layout", "columns"))

    def look(self) -> None:
        """Brings the view up to date. Orders do not."""
        self.view: Json = self.engine.ask("state", player=self.me)["state"]
        self.cells: dict[str, Json] = self.view["cells"]

    def hexes(self, **fields: Json) -> list[str]:
        return [name for name, cell in self.cells.items() if fields.items() <= cell.items()]

    def units(self, **fields: Json) -> list[Json]:
        """Those on the board."""
        return [unit for unit in self.view["units"] if unit["at"] and fields.items() <= unit.items()]

    def legal(self, prefix: str) -> list[str]:
        return list(self.engine.request("legal", player=self.me, prefix=prefix).get("next", []))

    def order(self, text: str) -> bool:
        """Says whether it was taken."""
        reply = self.engine.request("order", player=self.me, text=text)
        if "detail" in reply:
            raise Failure(f"the rules failed at '{text}': {reply['error']}")
        return bool(reply["ok"])

    def order_best(self, prefix: str, cost: Callable[[str], Json]) -> str | None:
        """Completes an order with the legal word that costs least, and gives that word."""
        word = min(self.legal(prefix), key=cost, default=None)
        return word if word and self.order(f"{prefix} {word}") else None

    def order_anything(self) -> None:
        text = ""
        while not (text and self.order(text)) and (words := self.legal(text)):
            text = f"{text} {self.chance.choice(words)}".strip()


Strategy = Callable[[Seat], None]


def play_go(strategy: Strategy, engine: Engine, number: int, chance: random.Random) -> None:
    """Ends the phase once the strategy has nothing more to order. Decisions are answered at random."""
    seat = Seat(engine, number, chance)
    if seat.view.get("decisions"):
        return seat.order_anything()
    began = seat.view["turn"], seat.view["phase"]
    strategy(seat)
    seat.look()
    view = seat.view
    if number in view["to_act"] and (view["turn"], view["phase"]) == began and not view.get("decisions"):
        engine.ask("end", player=number)
