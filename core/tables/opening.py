"""Opening a table: a new one, a rematch, or one for practice."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from core.games import Refusal, rules_of
from core.storage.transactions import BrokenConstraint, Write
from core.tables.actions import attendance, lobby, practice
from core.tables.model.table import Table
from core.tables.people.access import Access
from core.tables.people.groups import Groups
from core.tables.people.members import Members
from core.tables.people.profiles import People
from core.tables.public.option_words import with_words
from core.tables.public.settings import Settings, usual_settings
from core.tables.public.views import Stage
from core.tables.saving import rows
from core.tables.saving.repository import TableRepository

Attach = Callable[[int], Write]
"""Given a new table's id, the client's own write for the transaction that opens it."""


class Actor(NamedTuple):
    """The person who asks."""

    person: int
    writes: tuple[Write, ...] = ()
    """The client's own, such as a receipt. They are stored with the request's effect, or not."""


class Opener:
    def __init__(
        self,
        tables: TableRepository,
        people: People,
        groups: Groups,
        members: Members,
        access: Access,
    ) -> None:
        self._tables, self._people, self._groups, self._members = tables, people, groups, members
        self._access = access

    async def open(
        self,
        by: Actor,
        game: str,
        words: Sequence[str] = (),
        *,
        group: int | None = None,
        start: bool = False,
        attach: Attach | None = None,
    ) -> int:
        """Open a table with the group's last settings, and `words`. Alone, computers fill it."""
        host = await self._people.as_known_in(by.person, group)
        usual, language = usual_settings(game, alone=not group), host.language
        if group:
            await self._members.add(group, by.person)
            language = await self._groups.settle_language(group, language)
        try:
            last = await rows.last_settings(group, game) if group else None
            settings = with_words(game, last or usual, words, language)
        except Refusal:
            # The last table's variant may lack the option that is asked for.
            settings = with_words(game, usual, words, language)
        return await self._add(lobby.new_table(host, game, settings, group), by, start, attach)

    async def open_once(
        self,
        by: Actor,
        game: str,
        among: Collection[int],
        *,
        group: int | None = None,
        attach: Attach | None = None,
    ) -> tuple[int, bool]:
        """The game's lobby among these tables, or else a new one; and whether it is new."""
        rules_of(game)  # An unknown name is refused before the database sees it.
        place = {"group_id": group} if group else {"group_id__isnull": True}
        lobbies = {"id__in": list(among), "game": game, "stage": Stage.LOBBY.value, **place}
        if waiting := await rows.last_table_id(**lobbies):
            return waiting, False
        return await self.open(by, game, group=group, attach=attach), True

    async def open_seated(
        self,
        by: Actor,
        game: str,
        settings: Settings,
        seatings: Sequence[Sequence[int | str | None]],
        *,
        group: int | None = None,
        attach: Attach | None = None,
        evening: int | None = None,
    ) -> list[int]:
        """Start tables with no lobby, all or none, for people who have agreed to play.

        A seating has, by seat, a person's id, a guest's name, or `None` for a filler.
        """
        tables = []
        for players in seatings:
            seated = [
                await self._people.as_known_in(p, group) if isinstance(p, int) else p
                for p in players
            ]
            tables.append(table := lobby.seated_table(game, settings, seated, group))
            table.evening = evening
        await self._require_room(group, by)
        await self._tables.add(tables, *_attached(tables, attach), *by.writes)
        return [table.id for table in tables]

    async def rematch(self, table: int, by: Actor, attach: Attach | None = None) -> int:
        """Open a table like this one, with those of its people who are still in the group."""
        old = await self._tables.read(table, lambda t: t.view(by.person))
        old.stage.require(Stage.FINISHED, Stage.ENDED, Stage.CLOSED)
        if old.me is None:
            raise Refusal("not-seated")
        if old.evening:
            raise Refusal("evening-no-rematch")
        ids = [seat.person.id for seat in old.seats if seat.person]
        if old.group:
            await self._members.require(old.group, by.person)
            ids = [person for person in ids if await self._members.belongs(old.group, person)]
        # An origin is unique, so of two rematches at once only one is stored.
        origin = f"rematch of {table}"
        while again := await rows.last_table_id(origin=origin):
            if await rows.open_table_ids(id=again):
                raise Refusal("rematch-open", table=str(again))
            origin = f"rematch of {table} after {again}"
        people = [await self._people.as_known_in(person, old.group) for person in ids]
        try:
            return await self._add(lobby.rematch(old, people), by, not old.group, attach, origin)
        except BrokenConstraint:
            if again := await rows.last_table_id(origin=origin):
                raise Refusal("rematch-open", table=str(again)) from None
            raise

    async def learn(self, by: Actor, game: str, attach: Attach | None = None) -> tuple[int, bool]:
        """The person's lesson in this game, and whether it is new."""
        table = practice.lesson_table(await self._people.with_id(by.person), game)
        return await self._practise(table, by, attach)

    async def try_again(
        self, table: int, by: Actor, move: int | None, attach: Attach | None = None
    ) -> tuple[int, bool]:
        """As `learn`, from a move of a table that the caller knows this person may see."""
        person = await self._people.with_id(by.person)
        new = await self._tables.read(table, lambda old: practice.another_try(old, person, move))
        return await self._practise(new, by, attach)

    async def _practise(self, table: Table, by: Actor, attach: Attach | None) -> tuple[int, bool]:
        """A person has one such table at a time. Asking for the same again goes back to it."""

        def is_the_same(other: Table) -> bool:
            start = other.moves[: len(table.moves)]
            return other.practice == table.practice and start == table.moves

        for other in await rows.open_table_ids(seats__person_id=by.person, practice__not=""):
            if await self._tables.read(other, is_the_same):
                return other, False
            with suppress(Refusal):  # It has ended meanwhile.
                await self._tables.change(other, attendance.end)
        return await self._add(table, by, False, attach), True

    async def _add(
        self, table: Table, by: Actor, start: bool, attach: Attach | None, origin: str | None = None
    ) -> int:
        await self._require_room(table.group, by)
        if start:
            lobby.start(table, by.person)
        await self._tables.add([table], *by.writes, *_attached([table], attach), origin=origin)
        return table.id

    async def _require_room(self, group: int | None, by: Actor) -> None:
        await self._access.require(group, by.person)
        await self._access.require_room()
        await self._people.require_room(by.person)
        if group:
            await self._groups.require_room(group)


def _attached(tables: Sequence[Table], attach: Attach | None) -> list[Write]:
    """A table has no id until it has been stored."""

    async def write(attach: Attach) -> None:
        for table in tables:
            await attach(table.id)()

    return [partial(write, attach)] if attach else []
