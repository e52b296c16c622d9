"""Which imagined deals explain the round so far: those in which instinct would have played so."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import Cards
from core.games.tichu.combinations import Option
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import Tricks
from core.players.tichu.features import Positions, encoded
from core.players.tichu.instinct import starts_of
from core.players.tichu.memory import Memory
from core.players.tichu.networks import Network
from core.players.tichu.planning import Array
from core.players.tichu.playouts import Playout, Turn

_REACH = 160
"""The turns that it looks back on, times the seats, since a turn costs more at a larger table."""
_WHIM = 0.05
"""How often a player is taken to do just anything."""
_WEIGHT = 0.6
"""Below 1, because people are not instinct, and the reader has had some of the same clues."""


class _Earlier(NamedTuple):
    """Another seat's turn."""

    then: Playout
    """As the table saw it. Each hand holds only the cards that have been played from it since."""
    done: Option


class Hindsight:
    def __init__(self, instinct: Network, memory: Memory) -> None:
        self._instinct = instinct
        self._turns: list[list[_Earlier]] = [[] for _ in memory.room]
        for earlier in islice(_looking_back(memory), _REACH // len(memory.room)):
            self._turns[earlier.then.tricks.turn].append(earlier)
        self._fits: dict[tuple[Seat, Cards], float] = {}
        self.work = 0
        """How many positions it has looked at."""

    def likeliest(
        self, deals: list[Playout], count: int, rng: np.random.Generator
    ) -> list[Playout]:
        """Draw so many of the deals, each with a chance that follows its fit."""
        draws = _WEIGHT * self.fits(deals) + rng.gumbel(size=len(deals))
        return [deals[index] for index in np.argsort(-draws)[:count]]

    def fits(self, deals: Sequence[Playout]) -> Array:
        """For each deal, the log of the chance that the others would have done what they did."""
        hands = [deal.tricks.hands for deal in deals]
        # A seat's choices depend on its own hand alone, so each hand is tried once.
        new = {held: each for each in hands for held in enumerate(each) if held not in self._fits}
        self._fits |= dict.fromkeys(new, 0.0)
        choices = [
            (held, then, options, earlier.done)
            for held, each in new.items()
            for earlier in self._turns[held[0]]
            if len(options := (then := _holding(earlier.then, each)).options()) > 1
        ]
        if choices:
            tried, *asked = zip(*choices, strict=True)
            for held, fit in zip(tried, np.log(self._chances(*asked)).tolist(), strict=True):
                self._fits[held] += fit
        self.work += len(choices)
        return np.array([sum(map(self._fits.__getitem__, enumerate(each))) for each in hands])

    def _chances(
        self,
        playouts: Sequence[Playout],
        options: Sequence[Sequence[Option]],
        done: Sequence[Option],
    ) -> Array:
        """Of what was done in each position, suits aside."""
        starts, sizes = starts_of(options), [*map(len, options)]
        appeal = self._instinct(Positions(playouts).choices(options))[:, 0]
        odds = np.exp(appeal - np.repeat(np.maximum.reduceat(appeal, starts), sizes))
        wanted = (
            key for key, size in zip(map(encoded, done), sizes, strict=True) for _ in range(size)
        )
        same = [*map(bytes.__eq__, map(encoded, chain.from_iterable(options)), wanted)]
        by_instinct = np.add.reduceat(odds * same, starts) / np.add.reduceat(odds, starts)
        return np.asarray((1 - _WHIM) * by_instinct + _WHIM / np.array(sizes))


def _holding(then: Playout, hands: Sequence[Cards]) -> Playout:
    """The earlier position, if these are the hands now."""
    playout = then.copy()
    pairs = zip(hands, then.tricks.hands, strict=True)
    playout.tricks.hands = [tuple(sorted(now + since)) if since else now for now, since in pairs]
    return playout


def _looking_back(memory: Memory) -> Iterator[_Earlier]:
    """The others' turns, the latest first. Bombs are left out, since they need no turn."""
    since: list[Cards] = [() for _ in memory.room]
    for number, turn in reversed(list(enumerate(memory.turns))):
        since[turn.seat] += turn.option.cards if turn.option else ()
        if turn.seat != memory.seat and not (turn.option and turn.option.bomb):
            played = {before.seat for before in memory.turns[:number] if before.option}
            yield _Earlier(_as_it_stood(memory.view, turn, since[:], played), turn.option)


def _as_it_stood(view: TichuView, turn: Turn, since: list[Cards], played: set[Seat]) -> Playout:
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
    return Playout(tricks, calls, callers, ())
