"""Kuhhandel's computer players."""

from core.players import LEVELS, STAND_IN, Player
from core.players.kuhhandel.yardsticks import at_random, baseline

PLAYERS: dict[str, Player] = {
    **dict.fromkeys((*LEVELS, STAND_IN), baseline),
    "baseline": baseline,
    "random": at_random,
}
