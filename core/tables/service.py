"""All that a client can do with tables. It takes ids and values, and gives views or a `Refusal`."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec, TypeVar

from core.clock import Clock
from core.games import Move, Prompt, Refusal, Seat, View
from core.players.pool import Run, run_here
from core.players.thinking import Think
from core.storage.transactions import Write
from core.tables.actions import attendance, lobby, play, sheets, takeovers, votes
from core.tables.actions.play import Dealer as Dealer
from core.tables.app_presence import Presence
from core.tables.hints import Hints
from core.tables.model.table import Table
from core.tables.opening import Actor as Actor
from core.tables.opening import Opener
from core.tables.people.access import Access, Policy
from core.tables.people.groups import Groups
from core.tables.people.members import Members
from core.tables.people.profiles import People
from core.tables.public.views import Draft, Person, TableView
from core.tables.recent_views import RecentViews
from core.tables.saving.repository import Rate, TableRepository, report_fault
from core.tables.saving.repository import fault_records as fault_records
from core.tables.saving.rows import last_restore, open_table_ids
from core.tables.sweeper import Sweeper

T = TypeVar("T")
P = ParamSpec("P")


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
        policy: Policy | None = None,
        rate: Rate | None = None,
    ) -> None:
        self._repository = repository = TableRepository(clock, dealer, rng or SystemRandom(), rate)
        self._play_time, self.hint = repository.play_time, Hints(repository, run).hint
        self.clock, self.listeners = clock, repository.listeners
        self.group_listeners = repository.group_listeners
        self.members, self._recent_views = Members(repository), RecentViews(clock)
        self.people, self.groups = People(repository, self.members), Groups(repository)
        self.access = Access(repository, policy or Policy())
        opener = Opener(repository, self.people, self.groups, self.members, self.access)
        self.open, self.open_once, self.rematch = opener.open, opener.open_once, opener.rematch
        self.open_seated = opener.open_seated
        self.learn, self.try_again = opener.learn, opener.try_again
        self.announce, self.presence = repository.announce, Presence()
        self.sweeper = Sweeper(repository, self.presence, think)

    async def recover_from_backup(self) -> None:
        """Drop what players had picked, since the questions that it was for have new names."""
        await self.sweeper.recover()
        await self._repository.reload(await open_table_ids())

    async def last_restore(self) -> str:
        """Its stamp; empty if the database has never been restored."""
        return await last_restore()

    # Looking

    async def look(self, table: int, person: int | None = None) -> TableView:
        """The table as this person may see it. Without a seat, that is the public's view."""
        return await self._repository.look(table, person)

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
        return await self._repository.read(
            table, lambda t: self._recent_views.views(t, person, after)
        )

    async def report_fault(self, table: int) -> None:
        await self._repository.read(table, report_fault)

    # The lobby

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
        presets: Mapping[str, str] = {},
        preferences: Mapping[str, str] = {},
    ) -> None:
        """Answer an open prompt. `presets` hold here, and `preferences` at later tables too."""
        by = by._replace(
            writes=(*by.writes, partial(self.people.add_preferences, by.person, preferences))
        )
        answer = prompt, move, draft, {**presets, **preferences}
        await self._change(table, by, lambda t: play.submit(t, by.person, *answer))

    # Score sheets

    seat_guests = _request(sheets.seat_guests)
    name_guests = _request(sheets.name_guests)
    confirm = _request(sheets.confirm)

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
        await self._change(
            table, by, lambda t: attendance.nudge(t, self._play_time.now(), self.clock)
        )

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
        person = await self.people.as_known_in(newcomer, seen.group)
        return await self._change(table, by, lambda t: takeovers.agree(t, by.person, person, seat))

    async def _change(self, table: int, by: Actor, rule: Callable[[Table], T]) -> T:
        return await self._repository.change(table, rule, *by.writes, actor=by.person)

    async def _newcomer(self, table: int, person: int) -> Person:
        """The person, if they belong to the table's group and have room for another table."""
        seen = await self.look(table, person)
        if seen.me is None:
            await self.members.require(seen.group, person)
            await self.people.require_room(person)
            own = await self.people.open_tables(person) if seen.evening else []
            if own and await open_table_ids(id__in=own, evening=seen.evening):
                raise Refusal("evening-seated-elsewhere")
        return await self.people.as_known_in(person, seen.group)
