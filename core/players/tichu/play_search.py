"""Searching in play: which action, with which wish, and whether to call Tichu first."""

from random import Random
from typing import NamedTuple

import numpy as np

from core.games.tichu.cards import MAH_JONG, RANKS
from core.games.tichu.combinations import Action
from core.games.tichu.scoring import TICHU
from core.players.tichu import heuristics
from core.players.tichu.belief import Belief
from core.players.tichu.likelihood import Likelihood
from core.players.tichu.networks import trained
from core.players.tichu.policy import RankedAction
from core.players.tichu.rollouts import Rollout
from core.players.tichu.search import Evaluation, evaluate, race
from core.players.tichu.tracker import CardTracker

HORIZON = 14
"""How many choices are played out before the value network is asked."""
_OVERSAMPLING = 5
"""How many deals are sampled for each one that is kept, by likelihood, and rolled out."""
_MOST_ACTIONS = 7
_LEAST_LOGIT = -14.0
_POLICY_PRIOR = 2.0
"""Points for each unit of logit. Halving it gains little, and surprises a partner more often."""
_HEURISTIC_PRIOR = 6.0
"""What the search must gain to overrule a heuristic. More costs over 5 points a round."""
_CALL_MARGIN = 25
"""The points that a call must gain in the search, when its chance is just at the threshold."""
_CALL_SLACK = 0.18
"""A call is tried when its chance falls short by less than this."""


class Choice(NamedTuple):
    action: Action
    call: bool = False
    wish: int | None = None
    """`None` for the heuristic one."""


def candidates(rollout: Rollout, ranked: list[RankedAction], call_at: float) -> dict[Choice, float]:
    """What is worth trying, each with its prior in points."""
    found, plain = {}, heuristics.plain_play(rollout.tricks, [each.action for each in ranked])
    for action, logit, chance in ranked[:_MOST_ACTIONS]:
        if logit >= _LEAST_LOGIT:
            start = _POLICY_PRIOR * logit + _HEURISTIC_PRIOR * (action in plain)
            found[Choice(action)] = start
            if action and (spare := chance - call_at) > -_CALL_SLACK:
                found[Choice(action, call=True)] = start - _CALL_MARGIN + 2 * TICHU * spare
    if (favourite := ranked[0].action) and MAH_JONG in favourite.cards:
        for wish in sorted({0, *RANKS} - {rollout.wish_and_partner(favourite)[0]}):
            found[Choice(favourite, wish=wish)] = found[Choice(favourite)] - _HEURISTIC_PRIOR
    return found


def best_of(priors: dict[Choice, float], tracker: CardTracker, rng: Random, work: int) -> Choice:
    if len(priors) == 1:
        return next(iter(priors))
    networks = trained(tracker.view.variant)
    generator = np.random.default_rng(rng.getrandbits(64))
    belief = Belief(networks.belief, tracker, generator)
    likelihood = Likelihood(networks.policy, tracker)

    def trial(choices: list[Choice], count: int) -> Evaluation | None:
        before = likelihood.work
        if not (deals := likelihood.sample(belief.deals(_OVERSAMPLING * count), count, generator)):
            return None
        rollouts = [_after(deal, choice) for choice in choices for deal in deals]
        leads, looked_at = evaluate(networks, rollouts, tracker.seat, HORIZON)
        return Evaluation(leads, looked_at + likelihood.work - before)

    return race(priors, trial, work)


def _after(deal: Rollout, choice: Choice) -> Rollout:
    rollout = deal.copy()
    if choice.call:
        rollout.call()
    rollout.make(choice.action, choice.wish)
    return rollout
