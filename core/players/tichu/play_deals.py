"""Sampled deals from the first lead on."""

from collections.abc import Sequence
from random import Random

import numpy as np

from core.games import Seat
from core.games.tichu import TichuView
from core.players.tichu.belief import Belief
from core.players.tichu.lines import Line
from core.players.tichu.networks import trained
from core.players.tichu.rollouts import Rollout
from core.players.tichu.tracker import CardTracker


class PlayDeals:
    """Samples deals that agree with what one seat has seen."""

    horizon = 14
    """How many choices are played out before the value network is asked."""

    def __init__(self, view: TichuView, seat: Seat, rng: Random) -> None:
        generator = np.random.default_rng(rng.getrandbits(64))
        self._belief = Belief(trained(view.variant), CardTracker(view, seat), generator)

    def after(self, lines: Sequence[Line], count: int) -> list[Rollout]:
        """Each of the lines in turn, on the same `count` new deals."""
        deals, rollouts = self._belief.deals(count), []
        for line in lines:
            for deal in deals:
                rollouts.append(rollout := deal.copy())
                rollout.apply(line.move)
                if line.then:
                    rollout.apply(line.then)
                rollout.plan = line.plan
        return rollouts
