"""Weights sampled deals by how likely the policy was to make the others' moves with those hands."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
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
from core.players.tichu.policy import starts_of
from core.players.tichu.rollouts import Rollout, Turn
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
    """As the table saw it. Each hand holds only the cards that have been played from it since."""
    done: Action


class Likelihood:
    def __init__(self, policy: Network, tracker: CardTracker) -> None:
        self._policy = policy
        self._turns: list[list[_PastTurn]] = [[] for _ in tracker.unknown]
        for earlier in islice(_past_turns(tracker), _LOOKBACK // len(tracker.unknown)):
            self._turns[earlier.then.tricks.turn].append(earlier)
        self._fits: dict[tuple[Seat, Cards], float] = {}
        self.work = 0
        """How many positions it has looked at."""

    def likeliest(
        self, deals: list[Rollout], count: int, rng: np.random.Generator
    ) -> list[Rollout]:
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
            (held, then, actions, earlier.done)
            for held, each in new.items()
            for earlier in self._turns[held[0]]
            if len(actions := (then := _with_hands(earlier.then, each)).actions()) > 1
        ]
        if choices:
            tried, *asked = zip(*choices, strict=True)
            for held, fit in zip(tried, np.log(self._chances(*asked)).tolist(), strict=True):
                self._fits[held] += fit
        self.work += len(choices)
        return np.array([sum(map(self._fits.__getitem__, enumerate(each))) for each in hands])

    def _chances(
        self,
        rollouts: Sequence[Rollout],
        actions: Sequence[Sequence[Action]],
        done: Sequence[Action],
    ) -> Array:
        """The probability of the action taken in each position, ignoring suits."""
        starts, sizes = starts_of(actions), [*map(len, actions)]
        logit = self._policy(Positions(rollouts).choices(actions))[:, 0]
        odds = np.exp(logit - np.repeat(np.maximum.reduceat(logit, starts), sizes))
        wanted = (
            key for key, size in zip(map(encoded, done), sizes, strict=True) for _ in range(size)
        )
        same = [*map(bytes.__eq__, map(encoded, chain.from_iterable(actions)), wanted)]
        by_policy = np.add.reduceat(odds * same, starts) / np.add.reduceat(odds, starts)
        return np.asarray((1 - _EPSILON) * by_policy + _EPSILON / np.array(sizes))


def _with_hands(then: Rollout, hands: Sequence[Cards]) -> Rollout:
    """The earlier position, if these are the hands now."""
    rollout = then.copy()
    pairs = zip(hands, then.tricks.hands, strict=True)
    rollout.tricks.hands = [tuple(sorted(now + since)) if since else now for now, since in pairs]
    return rollout


def _past_turns(tracker: CardTracker) -> Iterator[_PastTurn]:
    """The others' turns, the latest first. Bombs are left out, since they need no turn."""
    since: list[Cards] = [() for _ in tracker.unknown]
    for number, turn in reversed(list(enumerate(tracker.turns))):
        since[turn.seat] += turn.action.cards if turn.action else ()
        if turn.seat != tracker.seat and not (turn.action and turn.action.bomb):
            played = {before.seat for before in tracker.turns[:number] if before.action}
            yield _PastTurn(_position_at(tracker.view, turn, since[:], played), turn.action)


def _position_at(view: TichuView, turn: Turn, since: list[Cards], played: set[Seat]) -> Rollout:
    """A Tichu is taken to come with its caller's first play."""
    playing = {seat for seat in view.order if view.counts[seat] or since[seat]}
    place = view.order.index(turn.seat)
    ring = view.order[place:] + view.order[:place]
    waiting = [
        seat for seat in ring[: ring.index(turn.owner) if turn.top else 1] if seat in playing
    ]
    tricks = Tricks(view.rules, view.order, since, [0] * len(since), waiting=waiting)
    tricks.top, tricks.owner, tricks.pot, tricks.wish = turn.top, turn.owner, turn.pot, turn.wish
    tricks.out = [seat for seat in view.out if seat not in playing]
    calls = [stake * (stake == GRAND_TICHU or s in played) for s, stake in enumerate(view.calls)]
    callers = {seat for seat in playing - played if view.rules.first_look and not calls[seat]}
    return Rollout(tricks, calls, callers, ())
