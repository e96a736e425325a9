"""For the default scenario, whose phases are move and combat."""
from engine import Json
from seat import Seat

STRONG_GROUND = {"forest": 2, "hill": 2, "town": 2, "mountain": 3}


def cover(seat: Seat, at: str) -> int:
    return STRONG_GROUND.get(seat.cells[at]["terrain"], 1)


def defence(seat: Seat, at: str) -> int:
    strength: int = sum(unit["strength"] for unit in seat.units(at=at))
    return strength * cover(seat, at)


def prizes(seat: Seat, owner: int) -> list[str]:
    return [name for name in seat.hexes(owner=owner) if seat.cells[name]["objective"]]


def move(seat: Seat, unit: Json, goals: list[str], gap: int = 0) -> None:
    """Towards the nearest goal, and onto strong ground for choice. It stays once it is within `gap` of one."""
    def cost(name: str) -> tuple[int, int]:
        return min(seat.board.distance(name, goal) for goal in goals), -cover(seat, name)

    if goals and cost(unit["at"])[0] > gap:
        seat.order_best(f"move {unit['name']}", cost)


def fight(seat: Seat, odds: int) -> None:
    """Attacks with all that can, wherever that makes the odds, and advances onto objectives."""
    while not seat.view.get("decisions") and not seat.view["result"]:
        if seat.view["game"]["battle"] in prizes(seat, seat.rival):
            seat.order_best("advance", lambda name: name)
        attacks = []
        for at in seat.legal("attack"):
            names = seat.legal(f"attack {at}")
            strength = sum(unit["strength"] for unit in seat.units(owner=seat.me) if unit["name"] in names)
            attacks.append((strength / defence(seat, at), f"attack {at} {' '.join(names)}"))
        if not any(ratio >= odds and seat.order(text) for ratio, text in sorted(attacks, reverse=True)):
            return
        seat.look()


def movers(seat: Seat) -> list[Json]:
    """All but the strongest unit on each of the seat's objectives."""
    units = sorted(seat.units(owner=seat.me), key=lambda unit: -int(unit["strength"]))
    guards = [next((unit for unit in units if unit["at"] == at), None) for at in prizes(seat, seat.me)]
    return [unit for unit in units if unit not in guards]


def objectives(seat: Seat) -> None:
    """Leave a guard on each objective, run the rest at the nearest of the enemy's, and attack at two to one."""
    if seat.view["phase"] != "move":
        return fight(seat, 2)
    for unit in movers(seat):
        move(seat, unit, prizes(seat, seat.rival))


def gang_up(seat: Seat) -> None:
    """Send four times its strength at each enemy, the nearest and weakest first, and attack at three to one."""
    if seat.view["phase"] != "move":
        return fight(seat, 3)
    free = movers(seat)
    while free and (enemies := [unit for unit in seat.units(owner=seat.rival) if not unit.get("is_marked")]):
        enemy = min(enemies, key=lambda enemy: defence(seat, enemy["at"]) + min(
            seat.board.distance(enemy["at"], unit["at"]) for unit in free))
        enemy["is_marked"], needed = True, 4 * defence(seat, enemy["at"])
        free.sort(key=lambda unit: -seat.board.distance(enemy["at"], unit["at"]))
        while free and needed > 0:
            needed -= free[-1]["strength"]
            move(seat, free.pop(), [enemy["at"]], gap=1)


def sit_and_sneak(seat: Seat) -> None:
    """Crowd round your own objectives, send fast units to the enemy's empty ones, and attack only at four to one."""
    if seat.view["phase"] != "move":
        return fight(seat, 4)
    empty = [at for at in prizes(seat, seat.rival) if not seat.units(at=at)]
    for unit in movers(seat):
        move(seat, unit, empty if unit["allowance"] >= 6 and empty else prizes(seat, seat.me))
