"""What only a score sheet's table has: guests, and a result that has to be confirmed."""

from collections.abc import Sequence

from core.games import Refusal, is_sheet
from core.tables.model.stored_state import SeatState
from core.tables.model.table import Table
from core.tables.public.names import LONGEST, legible
from core.tables.public.views import Stage


def _require_sheet(table: Table, person: int, *stages: Stage) -> None:
    if not is_sheet(table.name):
        raise Refusal("sheet-guests-only")
    table.stage.require(*stages)
    table.seated(person)


def seat_guests(table: Table, person: int, wanted: int) -> None:
    """Have this many guests. New ones have no name yet, and the last to come go first."""
    _require_sheet(table, person, Stage.LOBBY)
    guests = [seat for seat, occupant in enumerate(table.seats) if occupant.person is None]
    if len(table.seats) - len(guests) + wanted > (most := table.most_seats):
        raise Refusal("table-full", most=most)
    table.seats += [table.filler] * (wanted - len(guests))
    for seat in reversed(guests[wanted:]):
        del table.seats[seat]


def name_guests(table: Table, person: int, names: Sequence[str]) -> None:
    """Each name goes to a guest who has none, or else, before the start, to a new one."""
    _require_sheet(table, person, Stage.LOBBY, Stage.PLAYING, Stage.PAUSED)
    if not (names := [name.strip()[: 4 * LONGEST] for name in names if legible(name)]):
        raise Refusal("sheet-guest-unnamed")
    nameless = [n for n, seat in enumerate(table.seats) if seat == table.filler]
    if (more := len(names) - len(nameless)) > 0 and table.stage is not Stage.LOBBY:
        raise Refusal("sheet-guests-named")
    if len(table.seats) + more > table.most_seats:
        raise Refusal("table-full", most=table.most_seats)
    for seat, name in zip(nameless, names, strict=False):
        table.amend(seat, guest=name)
    table.seats += [SeatState(guest=name) for name in names[len(nameless) :]]


def confirm(table: Table, person: int, moves: int) -> None:
    """Finish the game as it stood after so many moves, which is what this person was shown."""
    game, seat = table.running(), table.seated(person)
    if moves != game.moves:
        raise Refusal("sheet-confirm-stale")
    if not (confirmers := table.confirmers):
        raise Refusal("sheet-not-over")
    if seat not in confirmers:
        raise Refusal("sheet-confirm-other", names=", ".join(table.names[n] for n in confirmers))
    finish(table)


def finish(table: Table) -> None:
    """It is rated only if a rival has had the chance to correct it."""
    table.stop(Stage.FINISHED, unconfirmed=not (table.witnesses or table.state.witnessed))
