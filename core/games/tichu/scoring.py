"""A round's sum."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from core.games.moves import Seat
from core.games.tichu.tricks import Tricks
from core.games.tichu.variants import Seats

TICHU, GRAND_TICHU = 100, 200


class Call(Struct, frozen=True):
    seat: Seat
    points: int
    """Negative if it failed."""

    @property
    def grand(self) -> bool:
        return abs(self.points) == GRAND_TICHU

    @property
    def made(self) -> bool:
        return self.points > 0


class Handover(Struct, frozen=True):
    """Points that came from a player who was among the last."""

    giver: Seat
    what: Literal["hand", "tricks"]
    points: int


class Sum(Struct, frozen=True):
    """What one team scored in a round. In Grand Seigneur each player is a team."""

    team: Seats
    tricks: int
    """The points in the tricks that its players kept."""
    handed: tuple[Handover, ...]
    sweep: int
    """For a double victory, or Tientsin's triple one."""
    places: int
    calls: tuple[Call, ...]
    points: int
    """All of the above."""


def sums(tricks: Tricks, calls: Sequence[int]) -> tuple[Sum, ...]:
    """By team, for a round that is over. `calls` holds what each seat staked, or 0."""
    variant, ranking, swept = tricks.variant, tricks.ranking, tricks.swept
    forfeits = () if swept else variant.forfeits(ranking)
    kept = [0] * len(ranking) if swept else tricks.taken[:]
    handovers = []
    for giver, what, taker in forfeits:
        if what == "hand":
            worth = variant.worth(tricks.hands[giver])
        else:
            worth, kept[giver] = kept[giver], 0
        handovers.append((taker, Handover(giver, what, worth)))

    def of(team: Seats) -> Sum:
        won = sum(kept[seat] for seat in team)
        handed = tuple(handover for taker, handover in handovers if taker in team)
        sweep = variant.sweep_bonus if swept and ranking[0] in team else 0
        places = sum(variant.for_place(ranking.index(seat) + 1, len(ranking)) for seat in team)
        called = tuple(
            Call(seat, calls[seat] if seat == ranking[0] else -calls[seat])
            for seat in team
            if calls[seat]
        )
        parts: list[Handover | Call] = [*handed, *called]
        points = won + sweep + places + sum(part.points for part in parts)
        return Sum(team, won, handed, sweep, places, called, points)

    return tuple(map(of, variant.teams(len(ranking))))
