"""An evening as screens and pages may know it. All of it is public."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, json

from core.club.evenings.standings import Standing, standings_of
from core.club.evenings.state import Evening
from core.club.outcomes import stored_outcomes
from core.games import Refusal, is_sheet
from core.storage.models import EveningRow, TableRow
from core.tables.public.names import nameless
from core.tables.public.seats import Person, SeatView, named
from core.tables.public.settings import Settings
from core.tables.public.views import Result, Stage, result_names
from core.tables.saving.rows import load_people, seats_of


class EveningTable(NamedTuple):
    """What is known of a table without replaying it."""

    id: int
    key: str
    revision: int
    stage: Stage
    seats: tuple[SeatView, ...]
    result: Result | None

    @property
    def status(self) -> str:
        """Its stage, or that it was conceded, since the winners may then have the lower score."""
        return "conceded" if self.result and self.result.conceded else self.stage

    def names(self, language: str) -> list[str]:
        return result_names(named(self.seats, language), self.result)


class SetView(NamedTuple):
    number: int
    """From 1."""
    tables: tuple[EveningTable, ...]
    sitting_out: tuple[int, ...]

    @property
    def unfinished(self) -> list[EveningTable]:
        return [table for table in self.tables if table.stage.is_open]


class EveningView(Struct, frozen=True, kw_only=True):
    id: int
    key: str
    group: int
    game: str
    stage: Stage
    """`LOBBY` is the sign-up, and `CLOSED` one that never began."""
    settings: Settings
    computers: bool
    host: int
    host_away: bool
    here: tuple[int, ...]
    """Who is on the list, in order of arrival."""
    people: Mapping[int, Person]
    """Everybody whom it mentions. Pages must not show their ids."""
    sets: tuple[SetView, ...]
    standings: tuple[Standing, ...]

    def name(self, person: int, language: str) -> str:
        return self.people[person].label or nameless(0, language)

    @property
    def unfinished(self) -> list[EveningTable]:
        return self.sets[-1].unfinished if self.sets else []

    @property
    def unreached(self) -> list[int]:
        """They cannot be sent their cards, so they get no seat. A sheet has no cards to send."""
        return [p for p in self.here if not (self.people[p].reachable or is_sheet(self.game))]

    @property
    def ready(self) -> list[int]:
        return [person for person in self.here if person not in self.unreached]

    @property
    def latecomers(self) -> list[int]:
        """They have joined since the last tables were made."""
        last = self.sets[-1]
        seated = (seat.person.id for table in last.tables for seat in table.seats if seat.person)
        placed = {*seated, *last.sitting_out}
        return [person for person in self.here if person not in placed]

    @property
    def leaders(self) -> list[int]:
        return [standing.person for standing in self.standings if standing.place == 1]

    @property
    def anybody_hosts(self) -> bool:
        return self.host_away or self.host in self.unreached

    def may_host(self, person: int) -> bool:
        return person in self.here and (person == self.host or self.anybody_hosts)

    def require_open(self) -> None:
        if not self.stage.is_open:
            raise Refusal("evening-over")

    def require_host(self, person: int) -> None:
        self.require_open()
        if person not in self.here:
            raise Refusal("evening-not-joined")
        if not self.may_host(person):
            raise Refusal("host-only", host=self.name(self.host, self.people[person].language))


def state_of(row: EveningRow) -> Evening:
    return json.decode(row.state, type=Evening)


async def load_evening(evening: int) -> EveningView:
    if not (row := await EveningRow.get_or_none(id=evening)):
        raise Refusal("evening-unknown")
    return await view_of(row, state_of(row))


async def view_of(row: EveningRow, evening: Evening) -> EveningView:
    tables = await _tables(evening.tables, row.group_id)
    finished = [table.id for table in tables.values() if table.stage is Stage.FINISHED]
    standings = standings_of(await stored_outcomes(finished) if finished else ())
    mentioned = {evening.host, *evening.people, *(standing.person for standing in standings)}
    mentioned.update(*(each.sitting_out for each in evening.sets))
    return EveningView(
        id=row.id,
        key=row.key,
        group=row.group_id,
        game=evening.game,
        stage=evening.stage,
        settings=evening.settings,
        computers=evening.computers,
        host=evening.host,
        host_away=evening.host_away,
        here=tuple(evening.people),
        people=await load_people(mentioned, row.group_id),
        sets=tuple(
            SetView(number, tuple(tables[table] for table in each.tables), tuple(each.sitting_out))
            for number, each in enumerate(evening.sets, 1)
        ),
        standings=tuple(standings),
    )


async def _tables(ids: list[int], group: int) -> dict[int, EveningTable]:
    if not ids:
        return {}
    # The revisions are read first, so that none is newer than the seats that go with it.
    rows = await TableRow.filter(id__in=ids).order_by("id")
    seats = await seats_of(ids, group)
    return {
        row.id: EveningTable(
            row.id,
            row.key,
            row.revision,
            Stage(row.stage),
            seats[row.id],
            json.decode(row.result, type=Result) if row.result else None,
        )
        for row in rows
    }
