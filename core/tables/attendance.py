"""People coming and going: stand-ins, leaving, taking over, pausing and ending."""

from core.clock import Clock
from core.games import Refusal, Seat
from core.tables.table import SeatState, Table
from core.tables.views import OPEN_STAGES, Pause, Person, Stage

MISSES_UNTIL_AWAY = 2
NUDGE_INTERVAL = 60


def miss(table: Table, seat: Seat) -> None:
    misses = table.seats[seat].misses + 1
    table.amend(seat, misses=misses, away=misses >= MISSES_UNTIL_AWAY)


def come_back(table: Table, person: int) -> None:
    """Take one's seat back from the stand-in. A table that stopped for want of people goes on."""
    table.require(Stage.PLAYING, Stage.PAUSED)
    table.amend(table.seated(person), away=False, misses=0)
    if table.state.pause is Pause.DESERTED:
        table.stage, table.state.pause = Stage.PLAYING, None


def pause(table: Table, why: Pause) -> None:
    if table.stage is Stage.PLAYING:
        table.stage, table.state.pause = Stage.PAUSED, why


def ask_for_pause(table: Table, person: int) -> None:
    table.require(Stage.PLAYING)
    table.seated(person)
    pause(table, Pause.ASKED)


def resume(table: Table, person: int) -> None:
    come_back(table, person)
    table.stage, table.state.pause = Stage.PLAYING, None


def leave(table: Table, person: int) -> None:
    table.require(*OPEN_STAGES)
    seat = table.seated(person)
    if table.stage is Stage.LOBBY:
        del table.seats[seat]
    else:
        table.amend(seat, away=True, left=True, draft=None)
    staying = [s for s in table.seats if s.person is not None and not s.left]
    if not staying:
        end(table)
    elif table.state.host == person:
        table.state.host = min(staying, key=lambda occupant: occupant.away).person


def _takeable_seats(table: Table, person: int) -> list[Seat]:
    """The seats that a computer is playing and that `person` may take."""
    had = next((n for n, s in enumerate(table.seats) if s.person == person), None)
    had = table.state.former.get(person, had)
    return [n for n, s in enumerate(table.seats) if not s.present and had in (None, n)]


def free_seats(table: Table, person: int) -> list[Seat]:
    table.require(*OPEN_STAGES)
    if not (seats := _takeable_seats(table, person)):
        raise Refusal("no-free-seat")
    return seats


def take_over(table: Table, person: Person, seat: Seat) -> None:
    table.require(Stage.PLAYING, Stage.PAUSED)
    if table.seat_of(person.id) is not None:
        raise Refusal("seated-already")
    if seat not in _takeable_seats(table, person.id):
        taken = seat not in range(len(table.seats)) or table.seats[seat].present
        raise Refusal("seat-taken" if taken else "seat-second")
    if (owner := table.seats[seat].person) is not None:
        table.state.former[owner] = seat
        if table.state.host == owner:
            table.state.host = person.id
    table.people[person.id] = person
    table.seats[seat] = SeatState(person.id, orders=person.habits)
    table.state.end_votes = [voter for voter in table.state.end_votes if voter != seat]
    come_back(table, person.id)


def vote_for_stand_in(table: Table, person: int, seat: Seat) -> int:
    """Vote to hand a silent player's seat to the computer. Returns the votes still needed."""
    game, voter = table.running(), table.seated(person)
    if seat not in game.asked or not table.seats[seat].present:
        raise Refusal("not-awaited")
    votes = table.state.stand_in_votes[seat] = sorted(
        {*table.state.stand_in_votes.get(seat, ()), voter}
    )
    needed = 0 if voter == seat else _short_of_majority(votes, set(table.present) - {seat})
    if not needed:
        table.amend(seat, away=True)
        del table.state.stand_in_votes[seat]
    return needed


def vote_to_end(table: Table, person: int, *, admin: bool = False) -> int:
    """The host, a group's admin or a majority ends the game. Returns the votes still needed."""
    table.require(*OPEN_STAGES)
    if admin:
        end(table)
        return 0
    if (voter := table.seat_of(person)) is None:
        raise Refusal("end-not-allowed")
    if table.stage is Stage.LOBBY:
        table.require_host(person)
    table.state.end_votes = sorted({*table.state.end_votes, voter})
    needed = _short_of_majority(table.state.end_votes, set(table.present))
    if needed and person != table.state.host:
        return needed
    end(table)
    return 0


def _short_of_majority(votes: list[Seat], present: set[Seat]) -> int:
    return max(0, len(present | set(votes)) // 2 + 1 - len(votes))


def end(table: Table) -> None:
    table.require(*OPEN_STAGES)
    table.stop(Stage.CLOSED if table.stage is Stage.LOBBY else Stage.ENDED)


def nudge(table: Table, now: float, clock: Clock) -> None:
    """Ring whoever is awaited again, unless that has only just been done."""
    if not any(table.seats[seat].present for seat in table.running().asked):
        raise Refusal("nobody-awaited")
    if now < table.state.nudged_at + clock.span(NUDGE_INTERVAL):
        raise Refusal("nudged-already")
    table.state.nudges += 1
    table.state.nudged_at = now
