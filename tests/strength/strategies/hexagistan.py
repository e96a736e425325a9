from collections.abc import Callable

from engine import Json
from seat import Seat

Goals = Callable[[Json], list[str]]  # a unit's; with none it stays


def capital(seat: Seat, player: int) -> str:
    return seat.hexes(terrain="capital", nation=player)[0]


def free_towns(seat: Seat) -> list[str]:
    return [name for name in seat.hexes(terrain="town") + seat.hexes(terrain="port")
            if seat.cells[name]["owner"] != seat.me]


def advance(seat: Seat, unit: Json, goals: list[str]) -> str | None:
    """Moves towards the nearest goal, onto a weaker enemy for choice and never onto a stronger. Gives that goal."""
    def allows(start: str, end: str) -> bool:
        return seat.cells[end]["terrain"] != "water" or seat.cells[start]["terrain"] in ("port", "water")

    steps, here = seat.board.steps_to(goals, allows), unit["at"]
    enemies = {enemy["at"]: enemy["manpower"] for enemy in seat.units(owner=seat.rival)}
    near = [name for name in seat.cells if seat.board.distance(name, here) <= 2 and 0 < steps[here] - steps[name] <= 2
            and (enemies.get(name, 0) < unit["manpower"] or unit["manpower"] >= 80)]
    for name in sorted(near, key=lambda name: (steps[name], -enemies.get(name, 0))):
        if seat.order(f"move {unit['letter']} {name}"):
            return min(goals, key=lambda goal: seat.board.distance(goal, name))
    return None


def is_needed_at_home(seat: Seat, unit: Json) -> bool:
    home = capital(seat, seat.me)
    return unit["at"] == home and any(seat.board.distance(enemy["at"], home) <= 2
                                      for enemy in seat.units(owner=seat.rival))


def move_units(seat: Seat, goals_of: Goals) -> None:
    """Five of them. No two make for one town, and any that is within a move of the rival's capital goes for that."""
    prize, moves = capital(seat, seat.rival), seat.view["settings"]["moves"]
    claimed: set[str] = set()
    for unit in sorted(seat.units(owner=seat.me), key=lambda unit: -int(unit["manpower"])):
        goals = [prize] if seat.board.distance(unit["at"], prize) <= 2 else goals_of(unit)
        goals = [goal for goal in goals if goal == prize or goal not in claimed]
        if moves and goals and not is_needed_at_home(seat, unit) and (goal := advance(seat, unit, goals)):
            claimed.add(goal)
            moves -= 1


def rush(seat: Seat) -> None:
    """Take the nearest towns until you have a unit of 60, and send every such unit at the rival's capital."""
    move_units(seat, lambda unit: [capital(seat, seat.rival)] if unit["manpower"] >= 60 else free_towns(seat))


def towns_first(seat: Seat) -> None:
    """Send your largest units to the nearest towns that are not yours, and last of all to the capital."""
    move_units(seat, lambda _: free_towns(seat) or [capital(seat, seat.rival)])


def bully(seat: Seat) -> None:
    """Send each unit to the nearest town that it can take, or at a smaller enemy that is near your capital."""
    def goals(unit: Json) -> list[str]:
        enemies = {enemy["at"]: enemy["manpower"] for enemy in seat.units(owner=seat.rival)}
        intruders = [at for at in enemies if seat.board.distance(at, capital(seat, seat.me)) <= 4]
        return [at for at in free_towns(seat) + intruders + [capital(seat, seat.rival)]
                if enemies.get(at, 0) < unit["manpower"] or unit["manpower"] >= 80]

    move_units(seat, goals)
