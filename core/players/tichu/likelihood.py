"""Weights sampled deals by how likely the policy was to make the others' moves with those hands.

It adds no measurable strength, but the search predicts a play's result on the true deal better.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import add
from typing import NamedTuple

import numpy as np

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import Cards
from core.games.tichu.combinations import Action
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import Tricks
from core.players.tichu.features import Positions, encoded
from core.players.tichu.networks import Network
from core.players.tichu.planning import Array
from core.players.tichu.policy import below_best, starts_of
from core.players.tichu.rollouts import Legal, Rollout, Turn
from core.players.tichu.tracker import CardTracker

_LOOKBACK = 160
"""Divided by the seats, how many past turns are used. A turn costs more at a larger table."""
_EPSILON = 0.05
"""The assumed chance that a player moves at random."""
_WEIGHT = 0.6
"""Below 1: people do not follow the policy, and the belief network used some of this evidence."""


class _PastTurn(NamedTuple):
    """Another seat's turn."""

    then: Rollout
    since: list[Cards]
    """What has been played from each hand since."""
    done: Action

    def with_hands(self, now: Sequence[Cards]) -> Rollout:
        """The position then, if these are the hands now."""
        rollout, pairs = self.then.copy(), zip(now, self.since, strict=True)
        rollout.tricks.hands = [tuple(sorted(a + b)) if b else a for a, b in pairs]
        return rollout


class Likelihood:
    def __init__(self, policy: Network, tracker: CardTracker) -> None:
        self._policy = policy
        self._turns: list[list[_PastTurn]] = [[] for _ in tracker.unknown]
        for past in islice(_past_turns(tracker), _LOOKBACK // len(tracker.unknown)):
            self._turns[past.then.tricks.turn].append(past)
        self._fits: dict[tuple[Seat, Cards], float] = {}
        self.work = 0
        """How many positions it has looked at."""

    def sample(self, deals: list[Rollout], count: int, rng: np.random.Generator) -> list[Rollout]:
        """Sample `count` of the deals by likelihood, without replacement (Gumbel top-k)."""
        draws = _WEIGHT * self.fits(deals) + rng.gumbel(size=len(deals))
        return [deals[index] for index in np.argsort(-draws)[:count]]

    def fits(self, deals: Sequence[Rollout]) -> Array:
        """For each deal, the log of the chance that the others would have done what they did."""
        hands = [deal.tricks.hands for deal in deals]
        # A seat's choices depend on its own hand alone, so each hand is tried once.
        new = {held: each for each in hands for held in enumerate(each) if held not in self._fits}
        self._fits |= dict.fromkeys(new, 0.0)
        choices = [
            (held, then, actions, past.done)
            for held, each in new.items()
            for past in self._turns[held[0]]
            if len(actions := (then := past.with_hands(each)).actions()) > 1
        ]
        if choices:
            tried, *asked = zip(*choices, strict=True)
            for held, fit in zip(tried, np.log(self._chances(*asked)).tolist(), strict=True):
                self._fits[held] += fit
        self.work += len(choices)
        return np.array([sum(map(self._fits.__getitem__, enumerate(each))) for each in hands])

    def _chances(self, rollouts: Sequence[Rollout], legal: Legal, done: Sequence[Action]) -> Array:
        """The probability of the action taken in each position, ignoring suits."""
        starts, sizes = starts_of(legal), np.array([*map(len, legal)])
        odds = np.exp(below_best(self._policy(Positions(rollouts).choices(legal))[:, 0], starts))
        taken = zip(map(encoded, done), legal, strict=True)
        same = [encoded(action) == key for key, among in taken for action in among]
        by_policy = np.add.reduceat(odds * same, starts) / np.add.reduceat(odds, starts)
        return np.asarray((1 - _EPSILON) * by_policy + _EPSILON / sizes)


def _past_turns(tracker: CardTracker) -> Iterator[_PastTurn]:
    """The others' turns, the latest first. Bombs are left out, since they need no turn."""
    since: list[Cards] = [() for _ in tracker.unknown]
    now = tracker.any_deal().tricks.hands
    for number, turn in reversed(list(enumerate(tracker.turns))):
        since[turn.seat] += turn.action.cards if turn.action else ()
        if turn.seat != tracker.seat and not (turn.action and turn.action.bomb):
            played = {before.seat for before in tracker.turns[:number] if before.action}
            then = _position_at(tracker.view, turn, [*map(add, now, since)], played)
            yield _PastTurn(then, since[:], turn.action)


def _position_at(view: TichuView, turn: Turn, hands: list[Cards], played: set[Seat]) -> Rollout:
    """A Tichu is taken to come with its caller's first play."""
    tricks = Tricks(view.rules, view.order, hands, [0] * len(hands))
    tricks.top, tricks.owner, tricks.pot, tricks.wish = turn.top, turn.owner, turn.pot, turn.wish
    waiting = tricks.after(turn.owner) if turn.top else [turn.seat]
    tricks.waiting = waiting[waiting.index(turn.seat) :]
    tricks.out = [seat for seat in view.out if not hands[seat]]
    calls = [stake * (stake == GRAND_TICHU or s in played) for s, stake in enumerate(view.calls)]
    callers = {s for s in {*view.order} - played if view.rules.first_look and not calls[s]}
    return Rollout(tricks, calls, callers, ())
