"""What a match shows, with 95% intervals.

Games on the same deals are not independent, so each seed's games count as one observation.
"""

from collections.abc import Callable, Sequence
from math import sqrt

from msgspec import Struct

from core.players.arena.match import GameResult, Match, SideResult

_Z = 1.96
_STUDENTS_T = (12.706, 4.303, 3.182, 2.776, 2.571)

Observations = Sequence[tuple[float, float]]
"""For each seed, an amount and what it is out of."""


class Estimate(Struct, frozen=True):
    value: float
    interval: tuple[float, float] | None = None
    """`None` where there is too little to tell."""


class PlayerStats(Struct, frozen=True):
    """One player's results over the match."""

    name: str
    wins: Estimate
    """The share of games won by each team that it held."""
    points: Estimate
    """Per round."""
    tallies: dict[str, int]
    rates: dict[str, Estimate]
    """Each tally, for one seat in one round."""
    shares: dict[str, Estimate]
    """A tally `x-made`, out of `x-called`."""
    mean_seconds: float
    slowest_seconds: float
    faults: int
    first_fault: str | None


class MatchStats(Struct, frozen=True):
    match: Match
    games: int
    rounds: int
    unfinished: int
    fair_share: float
    lead: Estimate
    """The player's points less the rival's, per round."""
    standings: tuple[PlayerStats, PlayerStats]


def _ratio(observations: Observations) -> tuple[float, float | None]:
    """The ratio of the sums, and half the width of its interval, by the delta method."""
    count, whole = len(observations), sum(out_of for _, out_of in observations)
    value = sum(amount for amount, _ in observations) / whole if whole else 0
    if count < 2 or not whole:
        return value, None
    squares = sum((amount - value * out_of) ** 2 for amount, out_of in observations)
    return value, _students_t(count - 1) * sqrt(squares * count / (count - 1)) / whole


def _students_t(freedom: int) -> float:
    if freedom <= len(_STUDENTS_T):
        return _STUDENTS_T[freedom - 1]
    return _Z + 2.4 / freedom + 3 / freedom**2


def mean(observations: Observations) -> Estimate:
    value, margin = _ratio(observations)
    return Estimate(value, None if margin is None else (value - margin, value + margin))


def share(observations: Observations) -> Estimate:
    """Wilson's interval, which stays within 0 and 1, for the effective number of trials."""
    value, margin = _ratio(observations)
    if margin is None:
        return Estimate(value)
    variance, seeds = value * (1 - value), sum(out_of > 0 for _, out_of in observations)
    trials = variance * (_Z / margin) ** 2 if margin > 1e-9 else seeds
    pull = _Z**2 / trials
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(pull * variance + pull**2 / 4) / (1 + pull)
    return Estimate(value, (max(0, centre - margin), min(1, centre + margin)))


def stats_of(match: Match, played: Sequence[Sequence[GameResult]]) -> MatchStats:
    """`played` holds each seed's games."""
    results = [result for mirrored in played for result in mirrored]
    leads = [
        (sum(r.sides[0].score - r.sides[1].score for r in games), sum(r.rounds for r in games))
        for games in played
    ]
    return MatchStats(
        match=match,
        games=len(results),
        rounds=sum(result.rounds for result in results),
        unfinished=sum(not result.finished for result in results),
        fair_share=1 / len(match.teams),
        lead=mean(leads),
        standings=(_player_stats(match.player, 0, played), _player_stats(match.rival, 1, played)),
    )


def _player_stats(name: str, index: int, played: Sequence[Sequence[GameResult]]) -> PlayerStats:
    def by_seed(
        amount: Callable[[SideResult], float], out_of: Callable[[GameResult], int]
    ) -> Observations:
        return [
            (sum(amount(result.sides[index]) for result in games), sum(map(out_of, games)))
            for games in played
        ]

    def made(tally: str) -> Estimate:
        called = tally.replace("-made", "-called")
        return share(by_seed(lambda s: s.tallies[tally], lambda r: r.sides[index].tallies[called]))

    def rate(tally: str) -> Estimate:
        return mean(by_seed(lambda side: side.tallies[tally] / side.seats, lambda r: r.rounds))

    sides = [result.sides[index] for games in played for result in games]
    names = sorted({tally for side in sides for tally in side.tallies})
    faults = [fault for side in sides for fault in side.faults]
    return PlayerStats(
        name=name,
        wins=share(by_seed(lambda side: side.wins, lambda result: 1)),
        points=mean(by_seed(lambda side: side.score, lambda result: result.rounds)),
        tallies={tally: sum(side.tallies[tally] for side in sides) for tally in names},
        rates={tally: rate(tally) for tally in names},
        shares={tally: made(tally) for tally in names if tally.endswith("-made")},
        mean_seconds=sum(s.seconds for s in sides) / max(1, sum(s.decisions for s in sides)),
        slowest_seconds=max(side.slowest for side in sides),
        faults=len(faults),
        first_fault=faults[0] if faults else None,
    )
