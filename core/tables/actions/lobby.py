"""Requests to a table that has not started. Each changes it, or raises a `Refusal`."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from core.games import Refusal, Seat, Value, is_sheet, new_game
from core.players import has_computers, require_computers
from core.storage.models import new_key
from core.tables.actions import attendance
from core.tables.model.stored_state import SeatState, TableState
from core.tables.model.table import Table
from core.tables.public.settings import (
    LEVEL,
    PACE,
    TURN,
    Settings,
    other_sizes,
    seat_order,
    teams_on_offer,
    with_choices,
    with_display_defaults,
)
from core.tables.public.views import Person, Stage, TableView


def new_table(host: Person, game: str, settings: Settings, group: int | None) -> Table:
    table = Table(0, new_key(), game, settings, group, state=TableState(host=host.id))
    sit(table, host)
    if not group and has_computers(game):
        seat_computers(table, host.id, table.rules.seats(settings.options)[0] - 1)
    return table


def seated_table(
    game: str, settings: Settings, players: Sequence[Person | str | None], group: int | None
) -> Table:
    """A table that starts with its players in this order. Its first person hosts."""
    table = Table(0, new_key(), game, replace(settings, draw=False), group)
    for player in players:
        if isinstance(player, Person):
            table.people[player.id] = player
            table.seats.append(SeatState(player.id, presets=player.preferences))
        else:
            table.seats.append(table.filler if player is None else SeatState(guest=player))
    table.state.host = next(iter(table.people))
    start(table, table.state.host)
    return table


def rematch(old: TableView, people: Sequence[Person]) -> Table:
    """A lobby with the old table's computers, and those of `people` who stayed. `old.me` hosts."""
    known = {person.id: person for person in people}
    table = Table(0, new_key(), old.game, old.settings, old.group, people=known)
    for number, seat in enumerate(old.seats):
        if not seat.person:
            table.seats.append(SeatState(guest=seat.guest))
        elif (person := known.get(seat.person.id)) and not seat.left:
            table.seats.append(SeatState(person.id, team=seat.team, presets=person.preferences))
            table.state.host = person.id if number == old.me else table.state.host
    return table


def sit(table: Table, person: Person) -> None:
    """A person takes a computer's seat if need be, and may make the table outgrow its variant."""
    table.stage.require(Stage.LOBBY)
    if table.seat_of(person.id) is not None:
        raise Refusal("seated-already")
    sizes = table.rules.seats(table.settings.options)
    most = max([sizes[-1], *(size[-1] for *_, size in other_sizes(table.name, table.settings))])
    if len(table.seats) >= sizes[-1] and table.filler in table.seats:
        table.seats.remove(table.filler)
    elif len(table.seats) >= most:
        raise Refusal("lobby-full", most=most)
    table.people[person.id] = person
    table.seats.append(SeatState(person.id, presets=person.preferences))


def kick(table: Table, person: int, seat: Seat, holder: int | None = None) -> None:
    """The host frees a seat. Seats move up as people go, so a button also names its `holder`."""
    table.stage.require(Stage.LOBBY)
    table.require_host(person)
    if holder is not None:
        if (held := table.seat_of(holder)) is None:
            raise Refusal("kick-gone")
        seat = held
    if seat not in range(len(table.seats)):
        raise Refusal("kick-which", seats=len(table.seats))
    if table.seats[seat].person is None:
        del table.seats[seat]
    else:
        attendance.vacate(table, seat)


def seat_computers(table: Table, person: int, wanted: int | None = None) -> None:
    """Have `wanted` computer players; by default, one more."""
    require_computers(table.name)
    table.stage.require(Stage.LOBBY)
    table.seated(person)
    people = [occupant for occupant in table.seats if occupant.person is not None]
    seated = len(table.seats) - len(people)
    wanted = seated + 1 if wanted is None else wanted
    if wanted > seated and len(people) + wanted > table.most_seats:
        raise Refusal("table-full", most=table.most_seats)
    table.seats += [SeatState()] * (wanted - seated)
    for _ in range(seated - wanted):
        table.seats.remove(SeatState())


def set_options(table: Table, person: int, choices: Mapping[str, Value]) -> None:
    """The options are the host's. Once play has begun, only clocks, level and display change."""
    table.stage.require(Stage.LOBBY, Stage.PLAYING, Stage.PAUSED)
    table.require_host(person)
    settings = with_choices(table.name, table.settings, choices)
    if table.stage is not Stage.LOBBY:
        if not set(choices) <= {o.name for o in (PACE, TURN, LEVEL, *table.rules.display_options)}:
            raise Refusal("stage-playing")
        settings = with_choices(table.name, settings, table.settings.options)
    if (settings.pace, settings.turn) != (table.settings.pace, table.settings.turn):
        table.state.deadlines = []
    table.settings = with_display_defaults(table.name, settings, _plays_alone(table))


def _plays_alone(table: Table) -> bool:
    """A group's first player does not until the start, so nothing is lost when a second joins."""
    open_to_others = table.group and table.stage is Stage.LOBBY and not table.state.starting
    return len(table.staying) == 1 and not open_to_others


def choose_team(table: Table, person: int, team: int | None) -> None:
    table.stage.require(Stage.LOBBY)
    seat = table.seated(person)
    if team is not None:
        teams = teams_on_offer(table.name, table.settings, len(table.seats))
        if team not in range(len(teams)):
            raise Refusal("button-unknown")
        mates = [s for s in table.seats if s.team == team and s.person != person]
        if len(mates) >= len(teams[team]):
            raise Refusal("team-full")
    table.amend(seat, team=team)


def start(table: Table, person: int, *, fill: bool = False) -> None:
    """The game begins as soon as everyone can be reached. `fill` gives empty seats to fillers."""
    table.stage.require(Stage.LOBBY)
    table.require_host(person)
    sizes, seated = table.rules.seats(table.settings.options), len(table.seats)
    if seated > sizes[-1]:
        raise Refusal("players-too-many", most=sizes[-1], seated=seated)
    if seated < sizes[0] and not (fill and (has_computers(table.name) or is_sheet(table.name))):
        reason = "players-too-few" if has_computers(table.name) else "people-too-few"
        raise Refusal(reason, least=sizes[0], missing=sizes[0] - seated)
    table.seats += [table.filler] * (sizes[0] - seated)
    table.state.starting = True


def begin_when_ready(table: Table, rng: Random) -> None:
    table.settings = with_display_defaults(table.name, table.settings, _plays_alone(table))
    if len(table.seats) not in table.rules.seats(table.settings.options):
        table.state.starting = False
    reachable = all(table.people[s.person].reachable for s in table.seats if s.person)
    # A sheet has no secrets to send.
    if table.state.starting and (reachable or is_sheet(table.name)):
        table.state.starting = False
        table.seats = _seating(table, rng)
        table.game = new_game(table.name, len(table.seats), table.settings.options)
        table.stage = Stage.PLAYING


def _seating(table: Table, rng: Random) -> list[SeatState]:
    waiting = list(table.seats)
    if table.settings.draw:
        rng.shuffle(waiting)
    order = seat_order(table.name, table.settings, [occupant.team for occupant in waiting])
    return [waiting[place] for place in order]
