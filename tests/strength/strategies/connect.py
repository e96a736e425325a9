import heapq
from collections import Counter

from seat import Seat

FAR = 1000


def edges(seat: Seat, player: int) -> list[list[str]]:
    axis, last = 2 - player, seat.view["board"]["cols"] - 1
    return [[name for name, place in seat.board.places.items() if place[axis] == end] for end in (0, last)]


def open_neighbours(seat: Seat, player: int, hexes: list[str]) -> set[str]:
    """The empty ones among these hexes, and beside the player's chains that are among them."""
    found, queue = set(hexes), list(hexes)
    for here in queue:
        if seat.cells[here]["owner"] == player:
            queue += [beside for beside in seat.board.neighbours[here] if beside not in found]
            found.update(seat.board.neighbours[here])
    return {name for name in found if not seat.cells[name]["owner"]}


def stones_needed(seat: Seat, player: int, ways: int = 1) -> Counter[str]:
    """For a chain through each empty hex. With two `ways`, the rival is taken to block the best at each step."""
    links = {name: open_neighbours(seat, player, seat.board.neighbours[name]) for name in seat.hexes(owner=0)}
    needed: Counter[str] = Counter()
    for edge in edges(seat, player):
        steps: dict[str, int] = {}
        offers: Counter[str] = Counter()
        queue = sorted((1, name) for name in open_neighbours(seat, player, edge))
        while queue:
            count, here = heapq.heappop(queue)
            if steps.setdefault(here, count) < count:
                continue
            for beside in links[here] - {here}:
                offers[beside] += 1
                if offers[beside] == ways and beside not in steps:
                    heapq.heappush(queue, (count + 1, beside))
        needed.update({name: steps.get(name, FAR) for name in links})
    return needed


def place(seat: Seat, costs: Counter[str]) -> None:
    """On the cheapest hex, and of those the most central; but first to win, or to stop a win."""
    mine, theirs = stones_needed(seat, seat.me), stones_needed(seat, seat.rival)
    seat.order_best("place", lambda name: (mine[name] > 2, theirs[name] > 2, costs[name],
                                           seat.board.distance(name, seat.board.centre), seat.chance.random()))


def broken_bridges(seat: Seat) -> list[str]:
    """The hexes that alone still link two of the seat's stones, since the rival has the other."""
    neighbours, mine = seat.board.neighbours, set(seat.hexes(owner=seat.me))
    return [name for name in seat.hexes(owner=0) for other in neighbours[name]
            if seat.cells[other]["owner"] == seat.rival and len(mine & {*neighbours[name]} & {*neighbours[other]}) == 2]


def crossing(seat: Seat) -> None:
    """Play where your shortest chain crosses your rival's."""
    place(seat, stones_needed(seat, seat.me) + stones_needed(seat, seat.rival))


def bridges(seat: Seat) -> None:
    """Mend any bridge that is cut into, and otherwise jump a bridge along your shortest chain."""
    costs = Counter({name: 4 * needed for name, needed in stones_needed(seat, seat.me).items()})
    mine = seat.hexes(owner=seat.me)
    for name in costs:
        costs[name] += abs(min((seat.board.distance(name, stone) for stone in mine), default=2) - 2)
    costs.subtract(dict.fromkeys(broken_bridges(seat), FAR))
    place(seat, costs)


def second_best(seat: Seat) -> None:
    """Play on the hex that is nearest to all four edges, if the best way is always blocked."""
    costs = stones_needed(seat, seat.me, ways=2) + stones_needed(seat, seat.rival, ways=2)
    place(seat, Counter({name: FAR * cost for name, cost in costs.items()}) + stones_needed(seat, seat.me))
