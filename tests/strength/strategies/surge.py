from collections.abc import Callable

from seat import Seat

Worth = Callable[[str, int], float]  # of entering a hex with that strength


def walk(seat: Seat, start: str, taken: set[str], worth: Worth, frontier: dict[str, int]) -> tuple[float, list[str]]:
    """A stack's full length, by the best step each time, and what that is worth. No hex counts twice."""
    path, total = [start], 0.0
    for strength in range(seat.cells[start]["strength"], 0, -1):
        offers = {name: 0 if name in taken or name in path else worth(name, strength)
                  for name in seat.board.neighbours[path[-1]]}
        path.append(max(offers, key=lambda name: (offers[name], -frontier[name], seat.chance.random())))
        total += offers[path[-1]]
    return total, path


def march(seat: Seat, worth: Worth, tries: int = 1) -> None:
    if seat.view["phase"] == "start":
        seat.order_best("start", lambda name: seat.board.distance(name, seat.board.centre))
        return
    frontier = seat.board.steps_to(seat.hexes(owner=seat.rival) + seat.hexes(owner=0))
    taken: set[str] = set()
    for start in sorted(seat.hexes(owner=seat.me), key=lambda name: frontier[name]):
        if seat.cells[start]["strength"]:
            _, path = max(walk(seat, start, taken, worth, frontier) for _ in range(tries))
            seat.order("move " + " ".join(path))
            taken.update(path)


def gain(seat: Seat, name: str) -> int:
    return {seat.rival: 2, 0: 1, seat.me: 0}[seat.cells[name]["owner"]]


def full_walk(seat: Seat) -> None:
    """Walk every stack its full length, onto enemy hexes first and then empty ones."""
    march(seat, lambda name, _: gain(seat, name))


def careful_walk(seat: Seat) -> None:
    """Walk every stack its full length, onto enemy hexes first, but keep away from any stack that would beat it."""
    def worth(name: str, strength: int) -> float:
        near = [seat.cells[beside] for beside in [name, *seat.board.neighbours[name]]]
        is_risky = any(cell["owner"] == seat.rival and cell["strength"] > strength for cell in near)
        return gain(seat, name) - 1.5 * is_risky

    march(seat, worth)


def best_walk(seat: Seat) -> None:
    """Give every stack the walk that takes the most land, counting the enemy's double."""
    march(seat, lambda name, _: gain(seat, name), tries=12)
