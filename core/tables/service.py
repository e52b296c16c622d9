"""All that a client can do with tables. It takes ids and values, and gives views or a `Refusal`."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random, SystemRandom
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec.structs import replace

from core.clock import Clock
from core.games import Move, Prompt, Refusal, Seat, View
from core.players.pool import Run, run_here
from core.players.thinking import Think
from core.storage.transactions import BrokenConstraint, Write
from core.tables import attendance, lobby, play, store, takeovers, votes
from core.tables.groups import Groups
from core.tables.hints import Hints
from core.tables.history import Replays
from core.tables.members import Members
from core.tables.people import People
from core.tables.play import Dealer as Dealer
from core.tables.presence import Presence
from core.tables.repository import TableRepository, report_fault
from core.tables.repository import fault_records as fault_records
from core.tables.settings import usual_settings
from core.tables.sweeper import Sweeper
from core.tables.table import Table
from core.tables.views import Draft, Person, Stage, TableView
from core.tables.words import with_words

T = TypeVar("T")
P = ParamSpec("P")

Attach = Callable[[int], Write]
"""Given a new table's id, the client's own write for the transaction that opens it."""


class Actor(NamedTuple):
    """The person who asks."""

    person: int
    writes: tuple[Write, ...] = ()
    """The client's own, such as a receipt. They are stored with the request's effect, or not."""


def _request(
    rule: Callable[Concatenate[Table, int, P], T],
) -> Callable[Concatenate["TableService", int, Actor, P], Awaitable[T]]:
    """The method that applies a rule, which takes the table and the person, as one change."""

    async def method(self: "TableService", id: int, by: Actor, /, *a: P.args, **k: P.kwargs) -> T:
        return await self._change(id, by, lambda table: rule(table, by.person, *a, **k))

    return method


class TableService:
    def __init__(
        self,
        clock: Clock,
        think: Think,
        dealer: Dealer | None = None,
        rng: Random | None = None,
        run: Run = run_here,
    ) -> None:
        self._repository = repository = TableRepository(clock, dealer, rng or SystemRandom())
        self._uptime, self.hint = repository.uptime, Hints(repository, run).hint
        self.clock, self.listeners = clock, repository.listeners
        self.members, self._replays = Members(repository), Replays(clock)
        self.people, self.groups = People(repository, self.members), Groups(repository)
        self.presence = Presence()
        self.sweeper = Sweeper(repository, self.presence, think)

    # Looking

    async def look(self, table: int, person: int | None = None) -> TableView:
        """The table as this person may see it. Without a seat, that is the public's view."""
        return await self._repository.read(table, lambda t: t.view(person, self._uptime.downtime))

    async def look_up(self, table: int, person: int | None, group: int | None) -> TableView:
        """As `look`, for an id that a user gave. Only its players and its group see a table."""
        view = await self.look(table, person)
        if view.me is not None or (group and group == view.group):
            return view
        if not group and person and view.group and await self.members.belongs(view.group, person):
            return view
        raise Refusal("not-seated")

    async def look_back(self, table: int, person: int, after: int) -> list[View]:
        """What this person saw after each move since move `after`, but for the latest."""
        return await self._repository.read(table, lambda t: self._replays.views(t, person, after))

    async def announce(self, table: int) -> None:
        """Tell the listeners of the table as it stands."""
        await self._repository.announce(table)

    async def report_fault(self, table: int) -> None:
        await self._repository.read(table, report_fault)

    # The lobby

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
        await self.members.require_permitted(group, by.person)
        host, usual = await self._as_known(by.person, group), usual_settings(game, alone=not group)
        language = host.language
        if group:
            await self.members.add(group, by.person)
            if not (await self.groups.with_id(group)).language:
                await self.groups.update(group, language=language)
            language = (await self.groups.with_id(group)).language
        try:
            last = await store.last_settings(group, game) if group else None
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
        place = {"group_id": group} if group else {"group_id__isnull": True}
        lobbies = {"id__in": list(among), "game": game, "stage": Stage.LOBBY.value, **place}
        if waiting := await store.last_table_id(**lobbies):
            return waiting, False
        return await self.open(by, game, group=group, attach=attach), True

    async def rematch(self, table: int, by: Actor, attach: Attach | None = None) -> int:
        """Open a table like this one, with those of its people who are still in the group."""
        old = await self.look(table, by.person)
        old.stage.require(Stage.FINISHED, Stage.ENDED, Stage.CLOSED)
        if old.me is None:
            raise Refusal("not-seated")
        await self.members.require_permitted(old.group, by.person)
        ids = [seat.person.id for seat in old.seats if seat.person]
        if old.group:
            await self.members.require(old.group, by.person)
            ids = [person for person in ids if await self.members.belongs(old.group, person)]
        # An origin is unique, so of two rematches at once only one is stored.
        origin = f"rematch of {table}"
        while again := await store.last_table_id(origin=origin):
            if await store.open_table_ids(id=again):
                raise Refusal("rematch-open", table=str(again))
            origin = f"rematch of {table} after {again}"
        people = [await self._as_known(person, old.group) for person in ids]
        try:
            return await self._add(lobby.rematch(old, people), by, not old.group, attach, origin)
        except BrokenConstraint:
            if again := await store.last_table_id(origin=origin):
                raise Refusal("rematch-open", table=str(again)) from None
            raise

    async def join(self, table: int, by: Actor) -> None:
        person = await self._newcomer(table, by.person)
        await self._change(table, by, lambda t: lobby.sit(t, person))

    seat_computers = _request(lobby.seat_computers)
    kick = _request(lobby.kick)
    choose_team = _request(lobby.choose_team)
    set_options = _request(lobby.set_options)
    start = _request(lobby.start)

    # Playing

    async def submit(
        self,
        table: int,
        by: Actor,
        prompt: Prompt,
        move: Move | None = None,
        *,
        draft: Draft | None = None,
        orders: Mapping[str, str] = {},
        habits: Mapping[str, str] = {},
    ) -> None:
        """Answer an open prompt. `orders` stand at this table, and `habits` at later ones too."""
        by = by._replace(writes=(*by.writes, partial(self.people.add_habits, by.person, habits)))
        answer = prompt, move, draft, {**orders, **habits}
        await self._change(table, by, lambda t: play.submit(t, by.person, *answer))

    # Coming and going

    pause = _request(attendance.ask_for_pause)
    resume = _request(attendance.resume)
    come_back = _request(attendance.come_back)
    leave = _request(attendance.leave)
    vote_for_stand_in = _request(votes.for_stand_in)
    vote_to_end = _request(votes.to_end)
    concede = _request(votes.to_concede)
    withdraw_vote = _request(votes.withdraw)
    decline_claim = _request(takeovers.decline)

    async def end_as_admin(self, table: int, group: int, *writes: Write) -> None:
        """The client vouches that an admin of this group asks, who may be anonymous."""
        await self.look_up(table, None, group)
        await self._repository.change(table, attendance.end, *writes)

    async def nudge(self, table: int, by: Actor) -> None:
        await self._change(table, by, lambda t: attendance.nudge(t, self._uptime.now(), self.clock))

    async def free_seats(self, table: int, by: Actor) -> list[Seat]:
        await self._newcomer(table, by.person)
        return await self._repository.read(table, partial(takeovers.free_seats, person=by.person))

    async def claim_seat(self, table: int, by: Actor, seat: Seat) -> int:
        """Returns how many players have to agree. With none, they are seated."""
        person = await self._newcomer(table, by.person)
        return await self._change(table, by, lambda t: takeovers.claim(t, person, seat))

    async def agree_to_claim(self, table: int, by: Actor, newcomer: int, seat: Seat) -> int:
        """Returns how many more have to agree. With none, the newcomer is seated."""
        seen = await self.look(table)
        if newcomer not in (claim.person for claim in seen.claims):
            raise Refusal("claim-closed")
        person = await self._as_known(newcomer, seen.group)
        return await self._change(table, by, lambda t: takeovers.agree(t, by.person, person, seat))

    async def _change(self, table: int, by: Actor, rule: Callable[[Table], T]) -> T:
        return await self._repository.change(table, rule, *by.writes, actor=by.person)

    async def _newcomer(self, table: int, person: int) -> Person:
        """The person, if they belong to the table's group and have room for another table."""
        seen = await self.look(table, person)
        if seen.me is None:
            await self.members.require(seen.group, person)
            await self.people.require_room(person)
        return await self._as_known(person, seen.group)

    async def _as_known(self, person: int, group: int | None) -> Person:
        found = await self.people.with_id(person)
        labels = await store.group_labels(group, found) if group else {}
        return replace(found, label=labels.get(person, ""))

    async def _add(
        self, table: Table, by: Actor, start: bool, attach: Attach | None, origin: str | None = None
    ) -> int:
        await self.people.require_room(by.person)
        if table.group:
            await self.groups.require_room(table.group)
        if start:
            lobby.start(table, by.person)
        attached = [lambda: attach(table.id)()] if attach else []
        await self._repository.add(table, *by.writes, *attached, origin=origin)
        return table.id
