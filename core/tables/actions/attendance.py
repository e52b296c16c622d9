"""People coming and going: being away, leaving, pausing and nudging."""

from core.clock import Clock
from core.games import Refusal, Seat
from core.tables.model.table import Table
from core.tables.public.views import OPEN_STAGES, Pause, Stage

MISSES_UNTIL_AWAY = 2
NUDGE_INTERVAL = 60


def miss(table: Table, seat: Seat) -> None:
    misses = table.seats[seat].misses + 1
    table.amend(seat, misses=misses, away=misses >= MISSES_UNTIL_AWAY)


def come_back(table: Table, person: int) -> None:
    """Take one's seat back from the stand-in. A table that stopped for want of people goes on."""
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    seat, state = table.seated(person), table.state
    table.amend(seat, away=False, misses=0)
    state.silent_auctions = 0
    state.claims = {who: claim for who, claim in state.claims.items() if claim.seat != seat}
    if table.state.pause is Pause.DESERTED:
        table.stage, table.state.pause = Stage.PLAYING, None


def pause(table: Table, why: Pause) -> None:
    if table.stage is Stage.PLAYING:
        table.stage, table.state.pause = Stage.PAUSED, why


def ask_for_pause(table: Table, person: int) -> None:
    table.stage.require(Stage.PLAYING)
    table.seated(person)
    pause(table, Pause.ASKED)


def resume(table: Table, person: int) -> None:
    come_back(table, person)
    table.stage, table.state.pause = Stage.PLAYING, None


def leave(table: Table, person: int) -> None:
    table.stage.require(*OPEN_STAGES)
    vacate(table, table.seated(person))


def vacate(table: Table, seat: Seat) -> None:
    """The last person to go ends the table. In a game they keep their seat, to see its result."""
    last = table.staying == [seat]
    if table.stage is Stage.LOBBY:
        del table.seats[seat]
    elif not last:
        table.amend(seat, away=True, left=True, draft=None, other_picks=())
        table.drop_votes_with(seat)
    if last:
        end(table)
    else:
        keep_a_host(table)


def leave_unseen(table: Table, person: int) -> None:
    """As `leave`, for somebody who is to be shown nothing more."""
    leave(table, person)
    if (seat := table.seat_of(person)) is not None:
        table.amend(seat, away=True, left=True)


def leave_group(table: Table, person: int) -> None:
    """They leave its lobbies. A game that has begun is theirs to finish."""
    table.state.claims.pop(person, None)
    if table.stage is Stage.LOBBY and table.seat_of(person) is not None:
        leave(table, person)


def keep_a_host(table: Table) -> None:
    """If the host has no seat, hosting passes on: to a newcomer only if nobody else is left."""
    if table.seat_of(table.state.host) is None:
        newcomers = {handover.seat for handover in table.handovers}
        seat = min(table.staying, key=lambda seat: (seat in newcomers, table.seats[seat].away))
        table.state.host = table.seats[seat].person


def end(table: Table) -> None:
    table.stage.require(*OPEN_STAGES)
    table.stop(Stage.CLOSED if table.stage is Stage.LOBBY else Stage.ENDED)


def nudge(table: Table, now: float, clock: Clock) -> None:
    """Ring whoever is awaited again, unless that has only just been done."""
    if not any(table.seats[seat].present for seat in table.running().asked):
        raise Refusal("nobody-awaited")
    if now < table.state.nudged_at + clock.span(NUDGE_INTERVAL):
        raise Refusal("nudged-already")
    table.state.nudges += 1
    table.state.nudged_at = now
