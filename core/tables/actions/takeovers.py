"""A seat changes hands in mid-game: somebody claims it, and the players agree.

A seat has secrets, and an account that was forgotten comes back as a stranger. So only the players
can know that a newcomer has not seen another hand.
"""

from core.games import Refusal, Seat
from core.tables.actions import attendance
from core.tables.model.stored_state import Claim, Handover, SeatState
from core.tables.model.table import Table
from core.tables.public.seats import part_of
from core.tables.public.views import Person, Stage


def free_seats(table: Table, person: int) -> list[Seat]:
    """The seats that a computer is playing, and that this person may ask for."""
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    had = _seat_seen(table, person)
    if not (seats := [seat for seat in _unattended(table) if had in (None, seat)]):
        raise Refusal("no-free-seat")
    return seats


def claim(table: Table, person: Person, seat: Seat) -> int:
    """Ask for a seat. Returns how many have to agree: nobody, if it is one's own that one left."""
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    if table.seat_of(person.id) is not None:
        raise Refusal("seated-already")
    if seat not in range(len(table.seats)):
        raise Refusal("seat-which", seats=len(table.seats))
    if seat not in _unattended(table):
        raise Refusal("seat-taken")
    if _seat_seen(table, person.id) not in (None, seat):
        raise Refusal("seat-second")
    if table.seats[seat].person == person.id:
        table.amend(seat, left=False)
        attendance.come_back(table, person.id)
        return 0
    if not table.present:
        raise Refusal("claim-nobody-present")
    if person.id in table.state.claims and table.state.claims[person.id].seat == seat:
        raise Refusal("claim-pending")
    table.people[person.id], table.state.claims[person.id] = person, Claim(seat)
    table.state.ballots += 1
    return table.needs(table.state.claims[person.id])


def agree(table: Table, person: int, newcomer: Person, seat: Seat) -> int:
    """Returns how many more have to agree. With none, the seat is the newcomer's."""
    claim, voter = _open_claim(table, newcomer.id, seat), table.seated(person)
    if voter not in table.present:
        raise Refusal("claim-while-away")
    claim.agreed = sorted({*claim.agreed, voter})
    if needed := table.needs(claim):
        return needed
    table.handovers.append(Handover(seat, table.seats[seat].person, len(table.moves)))
    table.people[newcomer.id] = newcomer
    table.seats[seat] = SeatState(
        newcomer.id, table.seats[seat].guest, presets=newcomer.preferences
    )
    table.drop_votes_with(seat)
    attendance.keep_a_host(table)
    attendance.come_back(table, newcomer.id)
    return 0


def decline(table: Table, person: int, newcomer: int, seat: Seat) -> None:
    _open_claim(table, newcomer, seat)
    table.seated(person)
    del table.state.claims[newcomer]


def _open_claim(table: Table, newcomer: int, seat: Seat) -> Claim:
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    claim = table.state.claims.get(newcomer)
    if not (claim and claim.seat == seat and seat in _unattended(table)):
        raise Refusal("claim-closed")
    return claim


def _unattended(table: Table) -> list[Seat]:
    return [n for n, seat in enumerate(table.seats) if not (seat.present or seat.conceded)]


def _seat_seen(table: Table, person: int) -> Seat | None:
    """They know its secrets, so may take no other."""
    player = part_of(table.seat_views, person)
    return player.seat if player else None
