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


def _standing(memory: Memory, seat: Seat) -> list[float]:
    view, seats = memory.view, len(memory.room)
    partners, gift = view.rules.partners(seat, seats), memory.received.get(seat, (0,))[-1]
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
        rank_of(gift) / 8,
        rank_of(gift) >= KING,
        sum(count * ((lord == seat) - (payer == seat)) for payer, lord, count in tributes) / 2,
    ]


def clues(memory: Memory) -> Array:
    """A row for each seat and rank."""
    seats = len(memory.room)
    signs = np.zeros((seats, len(_SIGNS), WIDTH), np.float32)
    for turn in memory.turns:
        _note(signs[turn.seat], turn, turn.owner in memory.view.rules.partners(turn.seat, seats))
    return columns(
        np.sqrt(signs).transpose(0, 2, 1).reshape(seats * WIDTH, -1),
        stacked(tally(tuple(cards)) for cards in memory.known).ravel(),
        np.tile(stacked([tally(memory.unseen)])[0] / 2, seats),
        np.tile(np.arange(WIDTH) / 8, seats),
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
