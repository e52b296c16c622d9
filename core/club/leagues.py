"""All that a client can ask of groups' results: ladders, ratings and seasons."""

from functools import lru_cache, partial
from typing import NamedTuple

from core.club.ladders import Ladder
from core.club.ledger import ALL_TIME, Ledger, Season
from core.club.outcomes import outcome_of
from core.club.ratings import rating, skills_after
from core.games import GAMES, Refusal, game_played
from core.storage.models import PlayerRow, SeasonRow
from core.storage.transactions import BrokenConstraint, Write, transact
from core.tables.model.table import Table
from core.tables.public.views import RatingChange
from core.tables.saving.rows import group_labels

_KEPT_GROUPS = 200


class League(NamedTuple):
    season: Season
    ladders: tuple[Ladder, ...]
    """For each game of which the season has a rated one."""


class Leagues:
    def __init__(self) -> None:
        self._ledger = lru_cache(_KEPT_GROUPS)(Ledger)

    async def ledger(self, group: int) -> Ledger:
        ledger = self._ledger(group)
        await ledger.catch_up()
        return ledger

    async def current(self, group: int) -> League:
        ledger = await self.ledger(group)
        return await _league(ledger, ledger.seasons[-1], await _names(group))

    async def all_time(self, group: int) -> League:
        return await _league(await self.ledger(group), ALL_TIME, await _names(group))

    async def seasons(self, group: int) -> list[League]:
        """Oldest first. The last is the current one."""
        ledger, names = await self.ledger(group), await _names(group)
        return [await _league(ledger, season, names) for season in ledger.seasons]

    async def ratings(self, group: int, game: str) -> dict[int, int]:
        """By person, over all time, which says more of their strength than a young season does."""
        sums = (await (await self.ledger(group)).ladders(ALL_TIME)).get(game_played(game))
        return {person: rating(skill) for person, skill in sums.skills.items()} if sums else {}

    async def rate(self, table: Table) -> tuple[RatingChange, ...]:
        """What a game that is about to be stored as finished does to the season's ratings."""
        if not (table.group and (outcome := outcome_of(table)).rated):
            return ()
        ledger = await self.ledger(table.group)
        sums = (await ledger.ladders(ledger.seasons[-1])).get(outcome.ladder)
        before = sums.skills if sums else {}
        after = skills_after(before, outcome.people, outcome.result)
        return tuple(RatingChange(p, rating(before.get(p)), rating(after[p])) for p in after)

    async def close_season(self, group: int, number: int, now: float, *also: Write) -> League:
        """The client vouches that an admin asks. A late tap's `number` is refused."""
        ledger = await self.ledger(group)
        season, until = ledger.seasons[-1], len(ledger.outcomes)
        if number != season.number:
            raise Refusal("season-closed-already")
        closed = season._replace(until=until, closed_at=now)
        if not await ledger.ladders(closed):
            raise Refusal("season-empty")
        try:
            close = partial(SeasonRow.create, group_id=group, until=until, closed_at=now)
            await transact(close, *also)
        except BrokenConstraint:
            raise Refusal("season-closed-already") from None
        return await _league(ledger, closed, await _names(group))


async def _names(group: int) -> dict[int, str]:
    """Of all its players. Whoever was forgotten has an empty one."""
    players = await PlayerRow.filter(group_id=group).values_list("person_id")
    return {person: "" for (person,) in players} | await group_labels(group)


async def _league(ledger: Ledger, season: Season, names: dict[int, str]) -> League:
    # A closed season keeps its places, so that forgetting its champion does not crown another.
    listed = {person: name for person, name in names.items() if name or season.until}
    sums = await ledger.ladders(season)
    return League(season, tuple(sums[game].ladder(listed) for game in GAMES if game in sums))
