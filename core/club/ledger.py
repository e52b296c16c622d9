"""One group's results in memory. Results are only ever added, so each is read and added up once."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from core.club.ladders import LadderSums, Totals
from core.club.outcomes import Outcome, stored_outcomes
from core.storage.models import ResultRow, SeasonRow

BATCH = 100
"""How many results are worked on before other tasks get a turn."""


class Season(NamedTuple):
    """The group's results after the first `since`, up to number `until`."""

    number: int
    since: int
    until: int | None = None
    """`None` while it is open."""
    closed_at: float | None = None


ALL_TIME = Season(0, 0)


@dataclass
class _Sums:
    done: int
    ladders: dict[str, LadderSums] = field(default_factory=dict)


class Ledger:
    def __init__(self, group: int) -> None:
        self._group, self._lock = group, asyncio.Lock()
        self.seasons: list[Season] = []
        """Oldest first. The last is open."""
        self._clear()

    def _clear(self) -> None:
        self.outcomes: list[Outcome] = []
        self.totals: dict[int, dict[str, Totals]] = defaultdict(lambda: defaultdict(Totals))
        """By person and game, over rated and unrated games alike."""
        self._sums: dict[Season, _Sums] = {}

    async def catch_up(self) -> None:
        """Read what is new. Another process may have stored it."""
        async with self._lock:
            closed = await SeasonRow.filter(group_id=self._group).order_by("until")
            starts = [0, *(row.until for row in closed)]
            self.seasons = [
                *(Season(n + 1, starts[n], r.until, r.closed_at) for n, r in enumerate(closed)),
                Season(len(starts), starts[-1]),
            ]
            results = ResultRow.filter(group_id=self._group).order_by("number")
            if (
                self.outcomes
                and not await results.filter(
                    number=len(self.outcomes), table_id=self.outcomes[-1].table
                ).exists()
            ):
                self._clear()  # An older backup was restored.
            while rows := await results.filter(number__gt=len(self.outcomes)).limit(BATCH):
                self._add(await stored_outcomes([row.table_id for row in rows]))

    def _add(self, outcomes: list[Outcome]) -> None:
        self.outcomes += outcomes
        for outcome in outcomes:
            for person in outcome.tallies:
                self.totals[person][outcome.ladder].add(person, outcome)

    async def ladders(self, season: Season) -> dict[str, LadderSums]:
        """By game, of the season's rated games."""
        sums = self._sums.setdefault(season, _Sums(season.since))
        while sums.done < len(self.outcomes) and sums.done != season.until:
            outcome = self.outcomes[sums.done]
            if outcome.rated:
                sums.ladders.setdefault(outcome.ladder, LadderSums(outcome.ladder)).add(outcome)
            sums.done += 1
            if sums.done % BATCH == 0:
                await asyncio.sleep(0)
        return sums.ladders
