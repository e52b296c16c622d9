"""What each move is worth: all are rolled out on the same deals, sampled from one seat's view.

`hard`, the hint and the review are three uses of `evaluate`.
"""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.tricks import RoundStage
from core.players.tichu.elimination import Effort, Estimate, Outcomes, eliminate
from core.players.tichu.features import Positions
from core.players.tichu.networks import Networks, trained
from core.players.tichu.opening_deals import OpeningDeals
from core.players.tichu.play_deals import PlayDeals
from core.players.tichu.policy import play_best
from core.players.tichu.rollouts import Rollout

Option = Move | None
"""`None` is to wait, for a seat that is not being asked."""


def evaluate(
    view: TichuView, preferences: Mapping[Option, float], rng: Random, effort: Effort
) -> list[Estimate[Option]]:
    """Each move's value: the points by which the seat's team can expect to win the round.

    The best is first. The moves' `preferences`, in points, count towards that order, and so
    towards which moves are tried longest, but are no part of a value.
    """
    assert view.seat is not None
    seat, networks = view.seat, trained(view.variant)
    opening = view.stage in (RoundStage.DRAW, RoundStage.EXCHANGE)
    deals = (OpeningDeals if opening else PlayDeals)(view, seat, rng)

    def trial(alive: Sequence[Option], count: int) -> Outcomes:
        return roll_out(networks, deals.after(alive, count), seat, deals.horizon)

    return eliminate(preferences, trial, effort)


def roll_out(networks: Networks, rollouts: list[Rollout], seat: Seat, horizon: int) -> Outcomes:
    """Play `horizon` choices of each rollout by the policy, then ask the value network."""
    leads, work = np.zeros(len(rollouts)), 0
    tricks = rollouts[0].tricks
    team = seat, *tricks.variant.partners(seat, len(tricks.order))
    going, leaves = list(range(len(rollouts))), []
    while going:
        choices = {}
        for index in going:
            rollout = rollouts[index]
            actions = rollout.next_choice()
            if not actions or not (team[1:] or rollout.tricks.hands[seat]):
                leads[index] = rollout.lead(seat)
            # Only between two teams is one seat's gain another's loss.
            elif horizon <= 0 and (team[1:] or rollout.tricks.turn == seat):
                leaves.append(index)
            else:
                choices[index] = actions
        if going := list(choices):
            play_best(networks.policy, [rollouts[index] for index in going], [*choices.values()])
        horizon, work = horizon - 1, work + len(going)
    if positions := [rollouts[index] for index in leaves]:
        signs = [100 if rollout.tricks.turn in team else -100 for rollout in positions]
        leads[leaves] = signs * networks.value(Positions(positions).cards_up())[:, 0]
    return Outcomes(leads, work + len(tricks.order) * len(rollouts) // 2)
