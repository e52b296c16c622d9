"""All that a client can do with evenings. It gives views, or a `Refusal`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from weakref import WeakValueDictionary

from msgspec import json
from tortoise.expressions import F

from core.club.evenings.lookups import table_changes
from core.club.evenings.seating import Format, make_tables
from core.club.evenings.state import Evening, TableSet
from core.club.evenings.views import EveningView, load_evening, state_of, view_of
from core.club.leagues import Leagues
from core.games import Refusal, Value, rules_of
from core.players import has_computers, require_computers
from core.storage.models import EveningRow, MemberRow, PlayerRow, TableRow
from core.storage.transactions import OUTAGES, Write, transact
from core.tables.opening import Attach
from core.tables.public.settings import Settings, with_choices
from core.tables.public.views import Stage
from core.tables.saving.rows import open_table_ids
from core.tables.service import Actor, TableService

log = logging.getLogger(__name__)

COMPUTERS = "computers"
"""The name of the evening's own switch, beside its tables' options."""
_OPEN = [Stage.LOBBY.value, Stage.PLAYING.value]


@dataclass
class _Change:
    """An evening that is being changed."""

    row: EveningRow
    evening: Evening

    async def view(self) -> EveningView:
        return await view_of(self.row, self.evening)


class Evenings:
    def __init__(self, tables: TableService, leagues: Leagues) -> None:
        self._tables, self._leagues, self._clock = tables, leagues, tables.clock
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._opened = asyncio.Event()
        self.listeners: list[Callable[[int], None]] = []
        """Each is given the id of an evening whose change has been stored."""
        tables.group_listeners.append(self._refresh)

    # Looking

    async def look(self, evening: int) -> EveningView:
        return await load_evening(evening)

    async def open_in(self, group: int) -> int | None:
        """A group has at most one."""
        row = await EveningRow.filter(group_id=group, stage__in=_OPEN).order_by("-id").first()
        return row.id if row else None

    async def joined_by(self, person: int) -> int | None:
        """The newest open one whose list they are on."""
        rows = EveningRow.filter(group__members__person_id=person, stage__in=_OPEN)
        return next(
            (r.id for r in await rows.order_by("-id") if person in state_of(r).people), None
        )

    async def is_newer_than(self, evening: int, tables: Sequence[int]) -> bool:
        opened_at = (await EveningRow.get(id=evening)).opened_at
        return not await TableRow.exists(id__in=list(tables), opened_at__gt=opened_at)

    # The list

    async def open(
        self,
        by: Actor,
        group: int,
        game: str,
        settings: Settings,
        attach: Attach,
        *,
        computers: bool = True,
        others: Sequence[int] = (),
    ) -> int:
        """`others` have agreed to play already, as in a lobby that has grown too large."""
        await self._tables.access.require(group, by.person)
        host = await self._tables.people.with_id(by.person)
        await self._tables.groups.settle_language(group, host.language)
        people = [*dict.fromkeys([by.person, *others])]
        evening = Evening(game, settings, by.person, people, computers and has_computers(game))
        row = EveningRow(group_id=group, opened_at=self._clock.wall(), **_columns(evening))
        async with self._lock(group):
            if await self.open_in(group):
                raise Refusal("evening-open")
            enrol = partial(_enrol, group, people)
            await transact(row.save, enrol, lambda: attach(row.id)(), *by.writes)
        self._opened.set()
        self._announce(row.id)
        return row.id

    async def join(self, evening: int, by: Actor) -> None:
        async with self._changing(evening) as change:
            await self._tables.members.require(change.row.group_id, by.person)
            change.evening.join(by.person)
            enrol = partial(_enrol, change.row.group_id, [by.person])
            await self._store(change, by._replace(writes=(enrol, *by.writes)))

    async def leave(self, evening: int, by: Actor) -> None:
        """They get no more seats. A game that has begun is theirs to finish."""
        async with self._changing(evening) as change:
            change.evening.leave(by.person)
            await self._store(change, by)

    async def kick(self, evening: int, by: Actor, person: int) -> None:
        async with self._changing(evening) as change:
            (await change.view()).require_host(by.person)
            change.evening.keep({*change.evening.people} - {person})
            await self._store(change, by)

    async def set_options(self, evening: int, by: Actor, choices: Mapping[str, Value]) -> None:
        """They hold from the next tables on."""
        async with self._changing(evening) as change:
            (await change.view()).require_host(by.person)
            state, of_tables = change.evening, dict(choices)
            if COMPUTERS in choices:
                require_computers(state.game)
                state.computers = bool(of_tables.pop(COMPUTERS))
            state.settings = with_choices(state.game, state.settings, of_tables)
            await self._store(change, by)

    # The games

    async def begin(
        self, evening: int, by: Actor, number: int, attach: Attach, *, cut_short: bool = False
    ) -> None:
        """Start all the tables of game `number`, or none.

        Nobody may be at two tables, so unfinished ones are in the way unless they are `cut_short`.
        """
        async with self._changing(evening) as change:
            view, state = await change.view(), change.evening
            view.require_host(by.person)
            if number != len(state.sets) + 1:
                raise Refusal("evening-begun-already")
            if view.unfinished and not cut_short:
                raise Refusal("evening-unfinished")
            game, ratings = _format(state), await self._leagues.ratings(view.group, state.game)
            seatings = make_tables(view.ready, ratings, [each.sides for each in state.sets], game)
            if not seatings:
                least = 2 if state.computers else game.sizes[0]
                raise Refusal("evening-too-few", least=least, ready=len(view.ready))
            await self._tables.access.require(view.group, by.person)
            await self._end_tables(change)
            sides = [[[*side] for side in game.sides(players)] for players in seatings]
            left_over = [p for p in view.here if not any(p in players for players in seatings)]
            state.sets.append(made := TableSet([], sides, left_over))
            state.heard_from(by.person)

            def attach_here(table: int) -> Write:
                made.tables.append(table)
                return attach(table)

            await self._tables.open_seated(
                by._replace(writes=(*by.writes, partial(self._write, change))),
                state.game,
                state.settings,
                seatings,
                group=view.group,
                attach=attach_here,
                evening=evening,
            )
        self._announce(evening)

    async def end(self, evening: int, by: Actor) -> None:
        async with self._changing(evening) as change:
            (await change.view()).require_host(by.person)
            change.evening.over = True
            await self._store(change, by)

    async def end_as_admin(self, evening: int, *writes: Write) -> None:
        """The client vouches that an admin of its group asks, who may be anonymous."""
        async with self._changing(evening) as change:
            change.evening.over = True
            await self._store(change, None, *writes)

    # Time, and changes to a group

    async def run(self) -> None:
        """Count the minutes of the open evenings, so that none waits for ever."""
        with suppress(*OUTAGES):  # A restore may have forgotten people who were on a list.
            for (group,) in await EveningRow.filter(stage__in=_OPEN).values_list("group_id"):
                await self._refresh(group)
        while True:
            self._opened.clear()
            try:
                if not await EveningRow.exists(stage__in=_OPEN):
                    await self._opened.wait()
                await self._clock.sleep(60)
                for (evening,) in await EveningRow.filter(stage__in=_OPEN).values_list("id"):
                    await self._pass_minute(evening)
            except OUTAGES as error:
                log.warning("The evenings are waiting for the database: %s", error)
                await asyncio.sleep(1)

    async def _pass_minute(self, evening: int) -> None:
        try:
            async with self._changing(evening) as change:
                state, group = change.evening, change.row.group_id
                playing = bool(await open_table_ids(id__in=state.tables, stage=Stage.PLAYING.value))
                state.pass_minute(await table_changes(state.tables), playing=playing)
                state.over |= not (playing or await self._tables.access.permits(group, None))
                await self._store(change, None, quietly=True)
        except Refusal:
            pass  # It has just ended.
        except OUTAGES:
            raise
        except Exception:
            log.exception("The clock of evening %d failed", evening)

    async def _refresh(self, group: int) -> None:
        if evening := await self.open_in(group):
            with suppress(Refusal):  # It has just ended.
                async with self._changing(evening) as change:
                    await self._store(change, None)

    # Storing

    def _lock(self, group: int) -> asyncio.Lock:
        return self._locks.setdefault(group, asyncio.Lock())

    @asynccontextmanager
    async def _changing(self, evening: int) -> AsyncIterator[_Change]:
        """An open evening, without those who have left its group."""
        if not (row := await EveningRow.get_or_none(id=evening)):
            raise Refusal("evening-unknown")
        async with self._lock(row.group_id):
            await row.refresh_from_db()
            if (state := state_of(row)).over:
                raise Refusal("evening-over")
            members = MemberRow.filter(group_id=row.group_id, person_id__in=state.people)
            state.keep([person for (person,) in await members.values_list("person_id")])
            yield _Change(row, state)

    async def _store(
        self, change: _Change, by: Actor | None, *also: Write, quietly: bool = False
    ) -> None:
        """`quietly`, listeners are told only if there is something new to show."""
        state, before = change.evening, state_of(change.row)
        if by:
            state.heard_from(by.person)
        state.over |= not (state.people or await open_table_ids(id__in=state.tables))
        if state.over:
            await self._end_tables(change)
        shown = [(each.over, each.host_away, each.people) for each in (before, state)]
        news = not quietly or shown[0] != shown[1]
        await transact(partial(self._write, change, news=news), *(by.writes if by else ()), *also)
        if news:
            self._announce(change.row.id)

    async def _write(self, change: _Change, *, news: bool = True) -> None:
        await EveningRow.filter(id=change.row.id).update(
            revision=F("revision") + int(news),
            stopped_at=self._clock.wall() if change.evening.over else 0,
            **_columns(change.evening),
        )

    async def _end_tables(self, change: _Change) -> None:
        for table in await open_table_ids(id__in=change.evening.tables):
            with suppress(Refusal):  # It has just finished.
                await self._tables.end_as_admin(table, change.row.group_id)

    def _announce(self, evening: int) -> None:
        for listener in self.listeners:
            listener(evening)


def _format(evening: Evening) -> Format:
    rules, options = rules_of(evening.game), evening.settings.options
    return Format(rules.seats(options), cache(partial(rules.teams, options)), evening.computers)


def _columns(evening: Evening) -> dict[str, str]:
    return {"stage": evening.stage.value, "state": json.encode(evening).decode()}


async def _enrol(group: int, people: Sequence[int]) -> None:
    """As the group's players, which gives them the names that tell them from their namesakes."""
    for person in people:
        await PlayerRow.get_or_create(group_id=group, person_id=person)
