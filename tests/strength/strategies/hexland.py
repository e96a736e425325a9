from seat import Seat

TARGET_COST = 2


def money(seat: Seat, player: int) -> int:
    purse = seat.view["players"][player - 1]
    return int(purse["faab"] + purse["bank"])


def towers(seat: Seat, player: int) -> list[str]:
    return seat.hexes(owner=player, spot="defence")


def outposts(seat: Seat, player: int) -> list[str]:
    return [name for name in seat.hexes(owner=player) if name not in towers(seat, player)]


def keep_an_outpost(seat: Seat) -> None:
    rivals = towers(seat, seat.rival)
    if seat.view["turn"] >= 2 and not outposts(seat, seat.me):
        seat.order_best("outpost", lambda name: (sum(seat.board.distance(name, tower) for tower in rivals),
                                                 seat.chance.random()))


def strike(seat: Seat, margin: int = 0) -> bool:
    """Attacks all the rival's towers with all the money, if that leaves `margin` to spare for each."""
    mine, rivals = outposts(seat, seat.me), towers(seat, seat.rival)
    if not mine or seat.view["turn"] < seat.view["settings"]["first_attack_round"]:
        return False
    sources = {tower: min(mine, key=lambda name: seat.board.distance(name, tower)) for tower in rivals}
    needs = {tower: seat.cells[tower]["defence"] + seat.board.distance(sources[tower], tower) for tower in rivals}
    unmarked = [tower for tower in rivals if not seat.cells[tower]["target"][seat.me - 1]]
    spare = (money(seat, seat.me) - sum(needs.values()) - TARGET_COST * len(unmarked)) // len(rivals)
    orders = [f"target {tower}" for tower in unmarked]
    orders += [f"attack {sources[tower]} {tower} {needs[tower] + spare}" for tower in rivals]
    return spare >= margin and order_all(seat, orders)


def order_all(seat: Seat, orders: list[str]) -> bool:
    """All or none: a storm may have locked the bank."""
    for given, text in enumerate(orders):
        if not seat.order(text):
            for _ in range(given):
                seat.engine.ask("undo", player=seat.me)
            return False
    return True


def spread(seat: Seat, count: int) -> None:
    """Founds towers, as far as may be from the rival's outposts."""
    steps = seat.board.steps_to(outposts(seat, seat.rival))
    taken = set(seat.hexes(owner=seat.me))
    for _ in range(count):
        sites = [name for name in seat.hexes(owner=0)
                 if name not in taken and taken.intersection(seat.board.neighbours[name])]
        sites.sort(key=lambda name: -steps[name])
        site = next((name for name in sites if seat.order(f"defend {name} 1")), None)
        if not site:
            return
        taken.add(site)


def guard(seat: Seat) -> None:
    """Puts on one tower, at random, what an attack that is shared among them all could bring."""
    mine = towers(seat, seat.me)
    points = money(seat, seat.rival) // len(mine) - TARGET_COST - 1
    tower = seat.chance.choice(mine)
    if outposts(seat, seat.rival) and points >= seat.cells[tower]["defence"]:
        seat.order(f"defend {tower} {min(points - seat.cells[tower]['defence'] + 1, money(seat, seat.me) // 2)}")


def hoard_and_strike(seat: Seat) -> None:
    """Save, buy one outpost beside the rival, then strike every tower at once."""
    if not strike(seat):
        keep_an_outpost(seat)


def counterpunch(seat: Seat) -> None:
    """Keep three towers and an outpost, and strike whenever you have more money than your rival."""
    if not (money(seat, seat.me) > money(seat, seat.rival) and strike(seat)):
        keep_an_outpost(seat)
        spread(seat, min(3 - len(towers(seat, seat.me)), money(seat, seat.me) // 4))


def sprawl(seat: Seat) -> None:
    """Spend a third of your money on new towers in every round, and strike when they could not pay to stop it."""
    if not strike(seat, margin=money(seat, seat.rival)):
        keep_an_outpost(seat)
        spread(seat, money(seat, seat.me) // 3)
        guard(seat)
