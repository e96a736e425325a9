"""Strategies that fit in a sentence, three for each bundled game. Each one's docstring is its sentence."""
from seat import Strategy

from . import connect, hexagistan, hexland, powerdisk, surge, wargame

STRATEGIES: dict[str, list[Strategy]] = {
    "connect": [connect.crossing, connect.bridges, connect.second_best],
    "hexagistan": [hexagistan.rush, hexagistan.towns_first, hexagistan.bully],
    "hexland": [hexland.hoard_and_strike, hexland.counterpunch, hexland.sprawl],
    "powerdisk": [powerdisk.swarm, powerdisk.wells_first, powerdisk.car_raid],
    "surge": [surge.full_walk, surge.careful_walk, surge.best_walk],
    "wargame": [wargame.objectives, wargame.gang_up, wargame.sit_and_sneak],
}
