"""Reading the other hands: deals that agree with all that a seat has seen, the likely more often.

Any change to the clues needs new weights: see `tests/tools/train_tichu.py`.
"""

import numpy as np

from core.games import Seat
from core.games.tichu.cards import KING, Card, rank_of
from core.games.tichu.combinations import Kind
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.players.tichu.features import columns
from core.players.tichu.memory import Memory
from core.players.tichu.networks import Network
from core.players.tichu.planning import WIDTH, Array, stacked, tally
from core.players.tichu.playouts import Playout, Turn

_SIGNS = range(12)
_LED, _FOLLOWED, _IN_SET, _IN_STRAIGHT, _SKIPPED, _UNDER_SINGLE_LED, _UNDER_SET_LED = _SIGNS[:7]
_LET_PARTNER, _LET_SINGLE, _LET_PAIR, _LET_OTHER, _LET_LATELY = _SIGNS[7:]
_LET = {Kind.SINGLE: _LET_SINGLE, Kind.PAIR: _LET_PAIR}
_RANKS = np.arange(WIDTH)
_ABOVE = _RANKS[:, None] < _RANKS
_NEXT_TO = abs(_RANKS[:, None] - _RANKS) == 1


def _note(signs: Array, turn: Turn, on_partner: bool) -> None:
    """Count what one turn suggests of each rank: played, saved, or not used to beat a play."""
    play, top = turn.option, turn.top
    above = int(top.rank) + 1 if top else 0
    if play:
        signs[_LET_LATELY] = 0
        if len(play.cards) == 1:
            signs[_FOLLOWED if top else _LED, rank_of(play.cards[0])] += 1
            signs[_SKIPPED if top else _UNDER_SINGLE_LED, above : int(play.rank)] += 1
        else:
            sign = _IN_STRAIGHT if play.kind is Kind.STRAIGHT else _IN_SET
            signs[sign] += np.frombuffer(tally(play.cards), np.int8)
            signs[_UNDER_SET_LED, : int(play.rank)] += top is None
    elif on_partner:
        signs[_LET_PARTNER, above:] += top is not None and len(top.cards) == 1
    elif top:
        signs[_LET.get(top.kind, _LET_OTHER), above:] += 1
        signs[_LET_LATELY, above:] += len(top.cards) == 1


def _gift_from(memory: Memory, seat: Seat) -> int:
    """The rank of the best card that it passed to us, or 0."""
    return rank_of(memory.received.get(seat, (0,))[-1])


def _standing(memory: Memory, seat: Seat) -> list[float]:
    view, seats = memory.view, len(memory.room)
    partners, gift = view.rules.partners(seat, seats), _gift_from(memory, seat)
    tributes = view.rules.tributes(view.order, view.round)
    return [
        view.counts[seat] / 7,
        1 / max(1, view.counts[seat]),
        len(memory.unseen) / 40,
        memory.seat in partners,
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


def clues(memory: Memory) -> Array:
    """A row for each seat and rank: its own signs, and the cards seen around and beyond it."""
    seats = len(memory.room)
    signs = np.zeros((seats, len(_SIGNS), WIDTH), np.float32)
    for turn in memory.turns:
        _note(signs[turn.seat], turn, turn.owner in memory.view.rules.partners(turn.seat, seats))
    signs = np.sqrt(signs).transpose(0, 2, 1)
    known = stacked(tally(tuple(cards)) for cards in memory.known)
    unseen = np.tile(stacked([tally(memory.unseen)]) / 2, (seats, 1))
    cards = np.dstack([signs[..., :_SKIPPED], known, unseen])
    gifts = np.array([_gift_from(memory, seat) or np.nan for seat in range(seats)])[:, None]
    by_rank = (signs, known, unseen, _NEXT_TO @ cards, _ABOVE @ cards / 4, _ABOVE.T @ cards / 4)
    return columns(
        np.dstack([*by_rank, gifts < _RANKS, gifts == _RANKS]).reshape(seats * WIDTH, -1),
        np.tile(_RANKS / 8, seats),
        np.tile(np.eye(WIDTH), (seats, 1)),
        np.repeat([_standing(memory, seat) for seat in range(seats)], WIDTH, axis=0),
    )


class Reading:
    """Where each unseen card probably is."""

    def __init__(self, reader: Network, memory: Memory, rng: np.random.Generator) -> None:
        self._memory, self._rng = memory, rng
        self._seats, room = range(len(memory.room)), np.array(memory.room)
        fits = np.exp(reader(clues(memory)).reshape(-1, WIDTH).T.clip(-8, 8), dtype=float)
        allowed = {
            card: [bool(room[seat]) and memory.could_hold(seat, [card]) for seat in self._seats]
            for card in memory.unseen
        }
        self._cards = sorted(memory.unseen, key=lambda card: (sum(allowed[card]), -card))
        shares = np.array([fits[rank_of(card)] * allowed[card] for card in self._cards])
        self._shares = shares.reshape(-1, len(room))
        for _ in range(10):  # Every card is somewhere, and every hand has its size.
            self._shares /= self._shares.sum(axis=1, keepdims=True)
            self._shares *= room / (self._shares.sum(axis=0) + 1e-12)

    def deals(self, tries: int) -> list[Playout]:
        """Deal card by card, and throw away any deal that a wish or a tribute belies."""
        room, each = np.tile(self._memory.room, (tries, 1)), np.arange(tries)
        to_come = self._shares[::-1].cumsum(axis=0)[::-1] + 1e-12
        drawn: list[list[list[Card]]] = [[[] for _ in self._seats] for _ in each]
        for card, pull in zip(self._cards, self._shares / to_come + 1e-12, strict=True):
            bounds = (room * pull).cumsum(axis=1)
            takers = (bounds > self._rng.random((tries, 1)) * bounds[:, -1:]).argmax(axis=1)
            room[each, takers] -= 1
            for hands, taker in zip(drawn, takers.tolist(), strict=True):
                hands[taker].append(card)
        memory = self._memory
        return [memory.imagine(h) for h in drawn if all(map(memory.could_hold, self._seats, h))]
