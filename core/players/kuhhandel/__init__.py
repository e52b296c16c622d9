"""Kuhhandel's computer players."""

from functools import partial

from core.players import STAND_IN, Player
from core.players.kuhhandel import baselines, fixed_strategies, levels
from core.players.kuhhandel.player import play

PLAYERS: dict[str, Player] = {
    "easy": partial(play, levels.EASY),
    "normal": partial(play, levels.NORMAL),
    "hard": partial(play, levels.HARD),
    STAND_IN: partial(play, levels.SAFE),
    "baseline": baselines.baseline,
    "random": baselines.at_random,
    "never-bid": fixed_strategies.never_bid,
    "bid-all": fixed_strategies.bid_all,
    "only-zeros": fixed_strategies.only_zeros,
    "always-accept": fixed_strategies.always_accept,
}
COACH = None
