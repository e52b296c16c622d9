"""Trying each candidate move on the same imagined deals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from core.games import Seat
from core.players.tichu.features import Positions
from core.players.tichu.instinct import follow
from core.players.tichu.networks import Networks
from core.players.tichu.planning import Array
from core.players.tichu.playouts import Playout

Candidate = TypeVar("Candidate")

_WAVE = 24
"""Deals are imagined this many at a time."""
_SURE = 2
"""A candidate is dropped once it trails by this many standard errors."""
_NEAR_ENOUGH = 1.0
"""...or could gain no more than this many points."""


class Outlook(NamedTuple):
    leads: Array
    """For each playout, in points."""
    work: int
    """How many positions were looked at."""


def foresee(networks: Networks, playouts: Sequence[Playout], seat: Seat, horizon: int) -> Outlook:
    """Let instinct make `horizon` choices in each playout, and the judge tell the rest."""
    leads, work = np.zeros(len(playouts)), 0
    tricks = playouts[0].tricks
    team = seat, *tricks.variant.partners(seat, len(tricks.order))
    going, judged = list(range(len(playouts))), []
    while going:
        choices = {}
        for index in going:
            playout = playouts[index]
            options = playout.next_choice()
            if not options or not (team[1:] or playout.tricks.hands[seat]):
                leads[index] = playout.lead(seat)
            # Only between two teams is one seat's gain another's loss.
            elif horizon <= 0 and (team[1:] or playout.tricks.turn == seat):
                judged.append(index)
            else:
                choices[index] = options
        if going := list(choices):
            follow(networks.instinct, [playouts[index] for index in going], [*choices.values()])
        horizon, work = horizon - 1, work + len(going)
    if positions := [playouts[index] for index in judged]:
        signs = [100 if playout.tricks.turn in team else -100 for playout in positions]
        leads[judged] = signs * networks.judge(Positions(positions).cards_up())[:, 0]
    return Outlook(leads, work + len(tricks.order) * len(playouts) // 2)


def race(
    head_starts: dict[Candidate, float],
    trial: Callable[[list[Candidate], int], Outlook | None],
    work: int,
) -> Candidate:
    """The candidate with the best mean lead plus head start, as far as `work` can tell.

    `trial` tries the candidates, one after the other, on about so many new deals.
    """
    field = sorted(head_starts, key=lambda candidate: -head_starts[candidate])
    results = np.empty((len(field), 0))
    while len(field) > 1 and work > 0 and (outlook := trial(field, _WAVE)):
        starts = np.array([[head_starts[candidate]] for candidate in field])
        results = np.hstack([results, outlook.leads.reshape(len(field), -1) + starts])
        order = np.argsort(-results.mean(axis=1), kind="stable")
        gaps = results[order] - results[order[0]]
        hope = gaps.mean(axis=1) + _SURE * gaps.std(axis=1) / results.shape[1] ** 0.5
        kept = [order[0], *order[hope > _NEAR_ENOUGH]]
        field, results, work = [field[place] for place in kept], results[kept], work - outlook.work
    return field[0]
