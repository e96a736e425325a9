from engine import Json
from seat import Seat


def steps_to_enemy(seat: Seat) -> dict[str, int]:
    """To the nearest enemy building, round the seat's own."""
    own = {piece["at"] for piece in seat.units(owner=seat.me, building=True)}
    return seat.board.steps_to([piece["at"] for piece in seat.units(owner=seat.rival, building=True)],
                               lambda _, end: end not in own)


def fire(seat: Seat, at: str, steps: dict[str, int]) -> bool:
    """At a building for choice."""
    return seat.order_best(f"attack {at}", lambda name: steps[name]) is not None


def charge(seat: Seat, troop: Json, steps: dict[str, int], prey: set[str]) -> None:
    """Makes for the buildings, but turns aside for any piece that it can shoot."""
    def cost(name: str) -> tuple[bool, bool, int, float]:
        return steps[name] > 1, prey.isdisjoint(seat.board.neighbours[name]), steps[name], seat.chance.random()

    at = troop["at"]
    at = steps[at] > 1 and seat.order_best(f"move {at}", cost) or at
    if not prey.isdisjoint(seat.board.neighbours[at]):
        prey.discard(seat.order_best(f"attack {at}", lambda name: steps[name]) or "")


def charge_all(seat: Seat, steps: dict[str, int], **fields: Json) -> None:
    seat.look()
    prey = {piece["at"] for piece in seat.units(owner=seat.rival)}
    for troop in sorted(seat.units(owner=seat.me, kind="troop", done=False, **fields), key=lambda t: steps[t["at"]]):
        charge(seat, troop, steps, prey)


def spawn(seat: Seat, kind: str, steps: dict[str, int], most: int = 100) -> None:
    """From the buildings of that kind that are nearest the enemy."""
    for building in sorted(seat.units(owner=seat.me, kind=kind), key=lambda building: steps[building["at"]]):
        while most and seat.order_best(f"spawn {building['at']}", lambda name: steps[name]):
            most -= 1


def build_forward(seat: Seat, kind: str, steps: dict[str, int]) -> bool:
    return seat.order_best(f"build {kind}", lambda name: steps[name]) is not None


def send_troops(seat: Seat, most: int = 100) -> dict[str, int]:
    steps = steps_to_enemy(seat)
    charge_all(seat, steps)
    spawn(seat, "barracks", steps, most)
    charge_all(seat, steps, fresh=True, moved=0)
    return steps


def swarm(seat: Seat) -> None:
    """Make all the troops you can, run them at the nearest building, and put spare money into barracks at the front."""
    build_forward(seat, "barracks", send_troops(seat))


def wells_first(seat: Seat) -> None:
    """Drill a well wherever one is allowed, as far back as may be, and swarm with the rest."""
    steps = steps_to_enemy(seat)
    while seat.order_best("build well", lambda name: -steps[name]):
        pass
    is_saving = len(seat.units(owner=seat.me, kind="well")) < 3 and seat.view["turn"] < 8
    steps = send_troops(seat, 2 if is_saving else 100)
    if not is_saving:
        build_forward(seat, "barracks", steps)


def drive(seat: Seat, car: Json, steps: dict[str, int]) -> None:
    """Fills up, and drives on with three or more. Beside the enemy, all get out and fire."""
    at, aboard = car["at"], len(car.get("cargo", []))
    for troop in seat.units(owner=seat.me, kind="troop"):
        if steps[at] > 2 and seat.board.distance(troop["at"], at) <= 2:
            if seat.board.distance(troop["at"], at) == 2:
                troop["at"] = seat.order_best(f"move {troop['at']}", lambda name: (
                    seat.board.distance(name, at), seat.board.distance(name, troop["at"]))) or troop["at"]
            aboard += seat.order(f"board {troop['at']} {at}")
    if aboard >= 3:
        at = seat.order_best(f"move {at}", lambda name: steps[name]) or at
    while steps[at] <= 3 and (place := seat.order_best(f"unload {at}", lambda name: steps[name])):
        fire(seat, place, steps)


def car_raid(seat: Seat) -> None:
    """Build a car shop beside the barracks, and send every three troops by car to the nearest enemy building."""
    steps, home = steps_to_enemy(seat), seat.units(owner=seat.me, kind="barracks")
    if home and not seat.units(owner=seat.me, kind="garage"):
        seat.order_best("build well", lambda name: -steps[name])
        seat.order_best("build garage", lambda name: (abs(seat.board.distance(name, home[0]["at"]) - 2), steps[name]))
    if all(car.get("cargo") or steps[car["at"]] <= 3 for car in seat.units(owner=seat.me, kind="car")):
        spawn(seat, "garage", steps)
    spawn(seat, "barracks", steps)
    seat.look()
    for car in seat.units(owner=seat.me, kind="car"):
        drive(seat, car, steps)
    charge_all(seat, steps, moved=0)
