"""Positions as numbers, for the networks. Seats are counted from the one whose turn it is.

Any change here needs new weights: see `training/`.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from core.games.tichu.cards import ACE, KING, points, without
from core.games.tichu.combinations import Action, Kind
from core.games.tichu.plays import bombs
from core.games.tichu.scoring import GRAND_TICHU
from core.players.tichu.planning import DOGS, PHOENIXES, WIDTH, Array, Plans, plan, stacked, tally
from core.players.tichu.rollouts import Legal, Rollout

_KINDS = [None, *Kind]
_KIND = np.eye(len(_KINDS), dtype=np.float32)
_SET_OF = {Kind.SINGLE: 0, Kind.PAIR: 1, Kind.PAIRS: 1, Kind.TRIPLE: 2, Kind.FULL_HOUSE: 2}
_SET = np.array([_SET_OF.get(kind, 3) if kind else 3 for kind in _KINDS])
_RANK = np.eye(WIDTH, dtype=np.float32)
_HIGHER = np.tri(WIDTH, k=-1, dtype=np.float32)
_TURNS = np.eye(6, dtype=np.float32)
_NOBODY = 31
_CARDS = np.array(
    [(n == 1, n == 2, n in (3, 4), 1 / (n or 1), n / 14) for n in range(_NOBODY + 1)], np.float32
)
_CARDS[[0, _NOBODY]] = 0

_LIKELY = np.array(
    [np.arange(9) / 2, [0, 0, 0.3, 0.7, 1, 1, 1, 1, 1], [0, 0, 0, 0.15, 0.4, 0.6, 0.8, 1, 1]],
    np.float32,
)
"""How much so many unseen cards of one rank threaten a single, a pair and a triple."""


def columns(*parts: Array) -> Array:
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


@lru_cache(maxsize=8192)
def encoded(action: Action) -> bytes:
    """An action as bytes, ignoring suits."""
    if action is None:
        return bytes(WIDTH + 4)
    facts = _KINDS.index(action.kind), int(action.rank), len(action.cards), points(action.cards)
    return tally(action.cards) + bytes(fact % 256 for fact in facts)


def _risks(threats: Array) -> Array:
    """For singles, pairs and triples of each rank, from 0 if nothing beats them towards 1."""
    above = np.stack([likely.take(threats) @ _HIGHER for likely in _LIKELY], axis=1)
    return np.concatenate([above / (above + 1), np.zeros_like(above[:, :1])], axis=1)


def _hands(tallies: Array, plans: Plans, risks: Array) -> Array:
    """A hand's plan, and how much of it can be beaten."""
    sets = plans.sets[:, :3, 1 : ACE + 1].astype(np.float32)
    risks = risks[:, :3, 1 : ACE + 1]
    exposed = np.einsum("hsr,hsr->hs", sets, risks)
    beatable = np.einsum("hsr,hsr->hs", sets, np.sign(risks))
    count = np.einsum("hsr->hs", sets)
    losers = beatable.sum(axis=1) + tallies[:, DOGS]
    return columns(
        tallies * np.float32(0.5),
        sets,
        exposed / 2,
        count - beatable,
        count / 3,
        losers <= 1,
        plans.cost / 200,
        plans.turns / 4,
        _TURNS[np.minimum(plans.turns, len(_TURNS) - 1)],
        plans.straights,
        plans.spare_phoenixes,
    )


class Positions:
    """Rollouts of one table, in each of which somebody is to play or pass."""

    def __init__(self, rollouts: Sequence[Rollout]) -> None:
        self._rollouts, self._each = rollouts, np.arange(len(rollouts))
        states = [rollout.tricks for rollout in rollouts]
        order, variant = np.array(states[0].order), states[0].variant
        facts = (
            (t.waiting[0], len(t.waiting), t.owner, t.pot, t.wish, t.out[0] if t.out else -1)
            for t in states
        )
        turn, self._waiting, owner, self._pot, self._wish, first = (
            np.fromiter(chain.from_iterable(facts), np.int64).reshape(len(states), -1).T
        )
        self._seats = order[(order.argsort()[turn, None] + np.arange(len(order))) % len(order)]
        self._tallies = self._by_seat(stacked([tally(hand) for t in states for hand in t.hands]))
        self._calls = self._by_seat(np.array([rollout.calls for rollout in rollouts]))[..., 0]
        self._top = stacked([encoded(t.top) for t in states], WIDTH + 4)
        self._owns = (self._seats == owner[:, None]) & (self._top[:, WIDTH, None] > 0)
        self._first = self._seats == first[:, None]
        self._partners = np.array([s in variant.partners(0, len(order)) for s in range(len(order))])
        self._rivals = ~self._partners & (np.arange(len(order)) > 0)
        self._counts = self._tallies.sum(axis=2)
        self._unseen = self._tallies[:, 1:].sum(axis=1)
        self._risks = _risks(self._unseen)
        self._stakes = self._calls * ~self._first.any(axis=1, keepdims=True) / GRAND_TICHU
        self._may_call = np.array([p.tricks.waiting[0] in p.callers for p in rollouts])
        self._table = self._public()

    def _by_seat(self, values: Array) -> Array:
        return np.asarray(values.reshape(*self._seats.shape, -1)[self._each[:, None], self._seats])

    def _fewest(self, among: Array) -> Array:
        """The smallest hand among these seats that is still in play."""
        return np.asarray(np.where(among & (self._counts > 0), self._counts, _NOBODY).min(axis=1))

    def _public(self) -> Array:
        """What anyone at the table can count, and the cards that the seat in turn has not seen."""
        each, counts, partners, rivals = self._each, self._counts, self._partners, self._rivals
        playing, called = (counts > 0) & (partners | rivals), self._stakes > 0
        place = playing.cumsum(axis=1)
        behind = playing & (place < self._waiting[:, None])
        following, preceding = playing.argmax(axis=1), place.argmax(axis=1)
        kind, rank, size = self._top[:, WIDTH : WIDTH + 3].T
        hands = [counts[:, 0], counts[each, following], counts[each, preceding]]
        hands += map(self._fewest, (rivals, partners, rivals & called, self._owns))
        teams = np.stack([~partners & ~rivals, partners, rivals], axis=1).astype(np.float32)
        by_seat = (self._stakes, called, self._first, self._owns, self._owns & called, behind)
        return columns(
            _KIND[kind],
            rank / 8,
            size / 5,
            self._risks[each, _SET[kind], rank],
            self._pot / 25,
            self._wish > 0,
            self._tallies[each, 0, self._wish] * (self._wish > 0),
            self._may_call,
            _CARDS[np.stack(hands, axis=1)],
            partners[following],
            called[each, following],
            (behind & called).any(axis=1),
            np.stack(by_seat, axis=1, dtype=np.float32) @ teams,
            playing @ teams[:, 1:] / 2,
            self._unseen[:, [DOGS, *range(KING - 1, WIDTH)]] / 2,
            self._unseen.sum(axis=1) / 40,
            (self._unseen >= 4).sum(axis=1) / 4,
        )

    def choices(self, actions: Legal) -> Array:
        """A row for each action of each position, from what the seat in turn may know."""
        position = np.repeat(self._each, [len(among) for among in actions])
        facts = stacked(map(encoded, chain.from_iterable(actions)), WIDTH + 4)
        kind, rank, size, worth = facts[:, WIDTH:].T
        left = self._tallies[position, 0] - facts[:, :WIDTH]
        both = plan(np.concatenate([left, self._tallies[:, 0]]))
        after = Plans(*(column[: len(left)] for column in both))
        return columns(
            self._table[position],
            _hands(left, after, self._risks[position]),
            np.array([*chain.from_iterable(map(_keep_a_bomb, self._rollouts, actions))]),
            _KIND[kind],
            _RANK[rank],
            rank / 8,
            size / 5,
            worth / 25,
            facts[:, PHOENIXES],
            (rank - self._top[position, WIDTH + 1]) * (kind > 0) / 6,
            self._risks[position, _SET[kind], rank],
            size == self._fewest(self._rivals)[position],
            size > (self._counts * self._rivals).max(axis=1)[position],
            size == self._fewest(self._partners)[position],
            (after.cost - both.cost[len(left) + position]) / 100,
            after.turns - both.turns[len(left) + position],
        )

    def cards_up(self) -> Array:
        """A row for each position, with every hand. A larger table is averaged into four seats."""
        count, seats = self._seats.shape
        ours = (self._tallies * ~self._rivals[:, None]).max(axis=1)
        theirs = (self._tallies * self._rivals[:, None]).max(axis=1)
        risks = _risks(np.concatenate([theirs, ours]))
        facing = (self._each[:, None] + count * self._rivals).ravel()
        tallies, states = self._tallies.reshape(-1, WIDTH), [p.tricks for p in self._rollouts]
        hands = columns(
            _hands(tallies, plan(tallies), risks[facing]),
            self._by_seat(np.array([[bool(bombs(h)) for h in t.hands] for t in states])).ravel(),
            self._by_seat(np.array([t.taken for t in states])).ravel() / 50,
            (self._calls * (2 * self._first - 1) * (self._stakes == 0)).ravel() / 100,
            *(by_seat.ravel() for by_seat in (self._stakes, self._first, self._owns)),
            _CARDS[self._counts.ravel()],
        )
        slot = [0, 1, *(2 + seat % 2 for seat in range(2, seats))]
        shares = np.eye(4, dtype=np.float32)[:, slot]
        shares /= shares.sum(axis=1, keepdims=True)
        return columns(self._table, shares @ hands.reshape(count, seats, -1))


def _keep_a_bomb(rollout: Rollout, actions: Sequence[Action]) -> list[bool]:
    """The plan knows no suits, so it cannot tell which actions spare a straight flush."""
    hand = rollout.tricks.hands[rollout.tricks.waiting[0]]
    if not bombs(hand):
        return [False] * len(actions)
    return [not action or bool(bombs(without(hand, action.cards))) for action in actions]
