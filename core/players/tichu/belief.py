"""Samples deals that agree with all that a seat has seen, weighted by the belief network.

Any change to the features needs new weights: see `training/`.
"""

import numpy as np

from core.games import Seat
from core.games.tichu.cards import KING, Card, rank_of
from core.games.tichu.combinations import Kind
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.players.tichu.features import columns
from core.players.tichu.networks import Network
from core.players.tichu.planning import WIDTH, Array, stacked, tally
from core.players.tichu.rollouts import Rollout, Turn
from core.players.tichu.tracker import CardTracker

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


class Belief:
    """Where each unseen card probably is."""

    def __init__(self, network: Network, tracker: CardTracker, rng: np.random.Generator) -> None:
        self._tracker, self._rng = tracker, rng
        self._seats, unknown = range(len(tracker.unknown)), np.array(tracker.unknown)
        logits = network(belief_features(tracker)).reshape(-1, WIDTH).T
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

    def deals(self, tries: int) -> list[Rollout]:
        """Deal card by card, and throw away any deal that contradicts a wish or a tribute."""
        unknown, each = np.tile(self._tracker.unknown, (tries, 1)), np.arange(tries)
        to_come = self._shares[::-1].cumsum(axis=0)[::-1] + 1e-12
        drawn: list[list[list[Card]]] = [[[] for _ in self._seats] for _ in each]
        for card, weight in zip(self._cards, self._shares / to_come + 1e-12, strict=True):
            bounds = (unknown * weight).cumsum(axis=1)
            takers = (bounds > self._rng.random((tries, 1)) * bounds[:, -1:]).argmax(axis=1)
            unknown[each, takers] -= 1
            for hands, taker in zip(drawn, takers.tolist(), strict=True):
                hands[taker].append(card)
        tracker = self._tracker
        return [tracker.with_deal(h) for h in drawn if all(map(tracker.could_hold, self._seats, h))]
