"""Kuhhandel's computer players."""

from functools import partial

from core.players import STAND_IN, Player
from core.players.kuhhandel import habits, style, yardsticks
from core.players.kuhhandel.trader import play

PLAYERS: dict[str, Player] = {
    "easy": partial(play, style.EASY),
    "normal": partial(play, style.NORMAL),
    "hard": partial(play, style.HARD),
    STAND_IN: partial(play, style.SAFE),
    "baseline": yardsticks.baseline,
    "random": yardsticks.at_random,
    "never-bid": habits.never_bid,
    "bid-all": habits.bid_all,
    "only-zeros": habits.only_zeros,
    "always-accept": habits.always_accept,
}
