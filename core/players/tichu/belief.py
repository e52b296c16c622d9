"""Samples deals that agree with all that a seat has seen.

The belief network places each card on its own, which makes hands more ragged than real ones: people
exchange and play to keep combinations whole, and call on hands that need few plays. So many deals
are sampled, and the shape network picks among them by how their hands fit together.

Any change to the features needs new weights: see `training/`.
"""

from itertools import islice

import numpy as np

from core.games import Seat
from core.games.tichu.cards import KING, Card, Cards, rank_of
from core.games.tichu.combinations import Kind
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.players.tichu.features import columns
from core.players.tichu.networks import Networks
from core.players.tichu.planning import WIDTH, Array, plan, stacked, tally
from core.players.tichu.rollouts import Rollout, Turn
from core.players.tichu.tracker import CardTracker

_OVERSAMPLING = 24
"""How many deals are sampled for each one that is kept."""

_CLUES = range(12)
_LED, _FOLLOWED, _IN_SET, _IN_STRAIGHT, _SKIPPED, _UNDER_SINGLE_LED, _UNDER_SET_LED = _CLUES[:7]
_PASSED_PARTNER, _PASSED_SINGLE, _PASSED_PAIR, _PASSED_OTHER, _PASSED_LATELY = _CLUES[7:]
_PASSED = {Kind.SINGLE: _PASSED_SINGLE, Kind.PAIR: _PASSED_PAIR}
_RANKS = np.arange(WIDTH)
_ABOVE = _RANKS[:, None] < _RANKS
_NEXT_TO = abs(_RANKS[:, None] - _RANKS) == 1


def _count_clues(counts: Array, turn: Turn, on_partner: bool) -> None:
    """Count what one turn suggests of each rank: played, saved, or not used to beat a play."""
    play, top = turn.action, turn.top
    above = int(top.rank) + 1 if top else 0
    if play:
        counts[_PASSED_LATELY] = 0
        if len(play.cards) == 1:
            counts[_FOLLOWED if top else _LED, rank_of(play.cards[0])] += 1
            counts[_SKIPPED if top else _UNDER_SINGLE_LED, above : int(play.rank)] += 1
        else:
            clue = _IN_STRAIGHT if play.kind is Kind.STRAIGHT else _IN_SET
            counts[clue] += np.frombuffer(tally(play.cards), np.int8)
            counts[_UNDER_SET_LED, : int(play.rank)] += top is None
    elif on_partner:
        counts[_PASSED_PARTNER, above:] += top is not None and len(top.cards) == 1
    elif top:
        counts[_PASSED.get(top.kind, _PASSED_OTHER), above:] += 1
        counts[_PASSED_LATELY, above:] += len(top.cards) == 1


def _gift_from(tracker: CardTracker, seat: Seat) -> int:
    """The rank of the best card that it passed to us, or 0."""
    return rank_of(tracker.received.get(seat, (0,))[-1])


def _seat_features(tracker: CardTracker, seat: Seat) -> list[float]:
    view, seats = tracker.view, len(tracker.unknown)
    partners, gift = view.rules.partners(seat, seats), _gift_from(tracker, seat)
    tributes = view.rules.tributes(view.order, view.round)
    return [
        view.counts[seat] / 7,
        1 / max(1, view.counts[seat]),
        len(tracker.unseen) / 40,
        tracker.seat in partners,
        view.calls[seat] == TICHU,
        view.calls[seat] == GRAND_TICHU,
        seat in view.callers,
        any(view.calls[partner] for partner in partners),
        any(view.calls),
        bool(view.out),
        gift / 8,
        gift >= KING,
        sum(count * ((lord == seat) - (payer == seat)) for payer, lord, count in tributes) / 2,
    ]


def belief_features(tracker: CardTracker) -> Array:
    """A row for each seat and rank: its own clues, and the cards seen around and beyond it."""
    rules, seats = tracker.view.rules, len(tracker.unknown)
    counts = np.zeros((seats, len(_CLUES), WIDTH), np.float32)
    for turn in tracker.turns:
        _count_clues(counts[turn.seat], turn, turn.owner in rules.partners(turn.seat, seats))
    counts = np.sqrt(counts).transpose(0, 2, 1)
    known = stacked(tally(tuple(cards)) for cards in tracker.known)
    unseen = np.tile(stacked([tally(tracker.unseen)]) / 2, (seats, 1))
    cards = np.dstack([counts[..., :_SKIPPED], known, unseen])
    gifts = np.array([_gift_from(tracker, seat) or np.nan for seat in range(seats)])[:, None]
    by_rank = (counts, known, unseen, _NEXT_TO @ cards, _ABOVE @ cards / 4, _ABOVE.T @ cards / 4)
    return columns(
        np.dstack([*by_rank, gifts < _RANKS, gifts == _RANKS]).reshape(seats * WIDTH, -1),
        np.tile(_RANKS / 8, seats),
        np.tile(np.eye(WIDTH), (seats, 1)),
        np.repeat([_seat_features(tracker, seat) for seat in range(seats)], WIDTH, axis=0),
    )


def shape_features(tracker: CardTracker, tallies: Array) -> Array:
    """A row for each hand of each deal: its plan, and what is known of its seat."""
    deals, seats, _ = tallies.shape
    plans = plan(tallies.reshape(-1, WIDTH))
    return columns(
        plans.cost / 200,
        plans.turns / 4,
        plans.straights,
        plans.sets.sum(axis=2) / 3,
        np.tile([_seat_features(tracker, seat) for seat in range(seats)], (deals, 1)),
    )


class Belief:
    """Where each unseen card probably is."""

    def __init__(self, networks: Networks, tracker: CardTracker, rng: np.random.Generator) -> None:
        self._shape, self._tracker, self._rng = networks.shape, tracker, rng
        self._seats, unknown = range(len(tracker.unknown)), np.array(tracker.unknown)
        logits = networks.belief(belief_features(tracker)).reshape(-1, WIDTH).T
        fits = np.exp(logits.clip(-8, 8), dtype=float)
        allowed = {
            card: [bool(unknown[seat]) and tracker.could_hold(seat, [card]) for seat in self._seats]
            for card in tracker.unseen
        }
        self._cards = sorted(tracker.unseen, key=lambda card: (sum(allowed[card]), -card))
        shares = np.array([fits[rank_of(card)] * allowed[card] for card in self._cards])
        self._shares = shares.reshape(-1, len(unknown))
        for _ in range(10):  # Sinkhorn scaling: cards sum to 1, and hands to their sizes.
            self._shares /= self._shares.sum(axis=1, keepdims=True)
            self._shares *= unknown / (self._shares.sum(axis=0) + 1e-12)

    def deals(self, count: int) -> list[Rollout]:
        """Up to `count` deals, sampled by their shape without replacement (Gumbel top-k)."""
        tracker, takers = self._tracker, self.scatter(_OVERSAMPLING * count)
        logits = self._shape(shape_features(tracker, self.tallies(takers))).reshape(len(takers), -1)
        order = np.argsort(-logits.sum(axis=1) - self._rng.gumbel(size=len(takers)))
        drawn = map(self._drawn, takers[order])
        lawful = (hands for hands in drawn if all(map(tracker.could_hold, self._seats, hands)))
        # A wish or a tribute may rule out every one of them.
        kept = [*islice(lawful, count)] or map(self._drawn, takers[order[:count]])
        return [*map(tracker.with_deal, kept)]

    def rough_hands(self, count: int) -> list[list[Cards]]:
        """The hands of `count` deals, sampled quickly, with no regard to their shape."""
        drawn = map(self._drawn, self.scatter(count))
        return [self._tracker.with_deal(hands).tricks.hands for hands in drawn]

    def scatter(self, count: int) -> Array:
        """For each of `count` deals, the seat that gets each unseen card."""
        unknown, each = np.tile(self._tracker.unknown, (count, 1)), np.arange(count)
        to_come = self._shares[::-1].cumsum(axis=0)[::-1] + 1e-12
        takers = np.empty((count, len(self._cards)), int)
        # Counted from the seat's own, so that turning the table changes no deal.
        seats = np.roll(self._seats, -self._tracker.seat)
        for place, weight in enumerate(self._shares / to_come + 1e-12):
            bounds = (unknown * weight)[:, seats].cumsum(axis=1)
            drawn = self._rng.random((count, 1)) * bounds[:, -1:]
            takers[:, place] = seats[(bounds > drawn).argmax(1)]
            unknown[each, takers[:, place]] -= 1
        return takers

    def tallies(self, takers: Array) -> Array:
        """By deal and seat, the tally of the whole hand."""
        known = stacked(tally(tuple(cards)) for cards in self._tracker.known)
        tallies, each = np.tile(known, (len(takers), 1, 1)), np.arange(len(takers))
        for card, seats in zip(self._cards, takers.T, strict=True):
            tallies[each, seats, rank_of(card)] += 1
        return tallies

    def _drawn(self, takers: Array) -> list[list[Card]]:
        hands: list[list[Card]] = [[] for _ in self._seats]
        for card, seat in zip(self._cards, takers.tolist(), strict=True):
            hands[seat].append(card)
        return hands
