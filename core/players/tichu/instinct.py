"""Playing without search: the network's first thought, in one position or in many at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.games.tichu.combinations import Option
from core.players.tichu.features import Positions
from core.players.tichu.networks import Network
from core.players.tichu.planning import Array
from core.players.tichu.playouts import Playout

CALLING_CHANCE = 0.55
"""The chance of going out first from which Tichu is called, with the score level."""


class Hunch(NamedTuple):
    option: Option
    appeal: float
    """A log-probability, less that of the favourite."""
    chance: float
    """Of going out first."""


def chance_of(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def hunches(instinct: Network, playout: Playout, options: Sequence[Option]) -> list[Hunch]:
    """The options, the favourite first."""
    appeal, odds = instinct(Positions([playout]).choices([options])).T
    found = map(Hunch, options, (appeal - appeal.max()).tolist(), chance_of(odds).tolist())
    return sorted(found, key=lambda hunch: -hunch.appeal)


def starts_of(options: Sequence[Sequence[Option]]) -> Array:
    """Where each position's rows begin."""
    return np.cumsum([0, *map(len, options[:-1])])


def best_rows(appeal: Array, starts: Array) -> Array:
    """Each position's most appealing row."""
    best = np.repeat(np.maximum.reduceat(appeal, starts), np.diff(starts, append=len(appeal)))
    rows = np.flatnonzero(appeal == best)
    return np.asarray(rows[np.searchsorted(rows, starts)])


def make_all(playouts: Sequence[Playout], options: Sequence[Option], bold: Sequence[bool]) -> None:
    """Make one move in each playout. The bold call Tichu if it is their first play."""
    for playout, option, calls in zip(playouts, options, bold, strict=True):
        if calls and option and playout.may_call():
            playout.call()
        playout.make(option)


def follow(
    instinct: Network, playouts: Sequence[Playout], options: Sequence[Sequence[Option]]
) -> None:
    """In each playout, the seat in turn does what appeals to it most."""
    appeal, odds = instinct(Positions(playouts).choices(options)).T
    rows, flat = best_rows(appeal, starts_of(options)), [o for among in options for o in among]
    bold = chance_of(odds[rows]) >= CALLING_CHANCE
    make_all(playouts, [flat[row] for row in rows.tolist()], bold.tolist())
