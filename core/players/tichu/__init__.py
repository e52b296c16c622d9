"""Tichu's computer players, for all three variants."""

from functools import partial

from core.players import LEVELS, STAND_IN, Player
from core.players.tichu.levels import by_plan
from core.players.tichu.yardsticks import at_random

PLAYERS: dict[str, Player] = {
    **dict.fromkeys(LEVELS, by_plan),
    STAND_IN: partial(by_plan, calls=False),
    "random": at_random,
}
