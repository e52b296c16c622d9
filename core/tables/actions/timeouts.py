"""What a table does when a deadline passes."""

import logging
from collections.abc import Collection
from typing import NamedTuple, Protocol

from core.clock import Clock
from core.games import Countdown, Move, Refusal, Seat, Timer, View
from core.players import STAND_IN, simplest
from core.tables.actions import attendance, sheets
from core.tables.actions.play import assessed
from core.tables.actions.time_limits import LONGEST_GRACE, LONGEST_HOLD, live_turn, skips_pauses
from core.tables.model.stored_state import Deadline, DeadlineKind
from core.tables.model.table import Table
from core.tables.public.views import Pause

log = logging.getLogger(__name__)

SILENT_AUCTIONS_UNTIL_PAUSE = 2
_LOOK_AGAIN = 5


class Reach(Protocol):
    """How the table has been getting to some of its people."""

    def is_late(self, people: Collection[int], since: float) -> bool:
        """One of them was kept waiting, since this moment of play time."""

    def is_cut_off(self, people: Collection[int]) -> bool: ...


class Question(NamedTuple):
    """A deadline at which a computer decides."""

    deadline: Deadline
    game: str
    level: str
    view: View
    people: tuple[int, ...]
    """Whom the computer plays with."""
    watched: bool
    """Its timing must tell nothing."""


def carry_out(table: Table, now: float, reach: Reach, clock: Clock) -> list[Question]:
    """Do what is due. Returns the decisions that computers have to make first."""
    running = [deadline for deadline in table.state.deadlines if deadline.at is not None]
    due = [deadline for deadline in running if deadline.due is not None and deadline.due <= now]
    passed = [d for d in due if not _put_off(table, d, now, reach, clock)]
    if not passed:
        return []
    # A countdown waits for the computers, so a slow machine never costs them their move.
    thinking = [
        d
        for d in running
        if d.kind is DeadlineKind.COMPUTER_MOVE or (d in passed and d.kind is DeadlineKind.TIME_OUT)
    ]
    first = min(passed, key=lambda deadline: deadline.kind is DeadlineKind.COUNTDOWN)
    if first.kind is DeadlineKind.EXPIRY:
        (sheets.finish if table.confirmers else attendance.end)(table)
    elif first.kind is DeadlineKind.LAPSE:
        table.state.drop_votes()
    elif first.kind is DeadlineKind.PRESET:
        _obey(table, first)
    elif any(_send_pick(table, deadline) for deadline in passed):
        pass  # That may have closed other questions, so the rest waits for the next sweep.
    elif thinking:
        return [_question(table, deadline) for deadline in thinking]
    elif countdown := table.running().countdown:
        _close(table, countdown)
    return []


def _put_off(table: Table, deadline: Deadline, now: float, reach: Reach, clock: Clock) -> bool:
    """Give the warning, or more time to whoever was kept waiting, if that is all that is due."""
    assert deadline.at is not None
    if deadline.warning and not deadline.held:
        deadline.warning, deadline.warned = 0, True
        return True
    if deadline.extended or deadline.kind not in (DeadlineKind.TIME_OUT, DeadlineKind.COUNTDOWN):
        return False
    # No seat is awaited in a bomb window, so check every seat.
    asked: Collection[Seat] = table.running().asked
    seats = (asked or table.present) if deadline.seat is None else [deadline.seat]
    people = [p for s in seats if table.seats[s].present and (p := table.seats[s].person)]
    # Never for a window: only those who hold a bomb are owed a screen, so a hold would tell.
    cut_off = bool(asked) and reach.is_cut_off(people)
    if cut_off or deadline.held:
        return _hold(table, deadline, now, cut_off, clock)
    if reach.is_late(people, deadline.set_at):
        grace = min(deadline.at - deadline.set_at, clock.span(LONGEST_GRACE))
        deadline.at, deadline.extended = now + grace, True
    return deadline.extended


def _hold(table: Table, deadline: Deadline, now: float, cut_off: bool, clock: Clock) -> bool:
    """Wait for a question that cannot be delivered. Once it is, its clock starts afresh."""
    assert deadline.at is not None
    if not deadline.held:
        deadline.held, deadline.warned = deadline.at - deadline.set_at, False
        deadline.at = now + clock.span(LONGEST_HOLD)
    if cut_off:
        # The end stays where the table was told it is, and this brings the next look forward.
        deadline.warning = max(deadline.at - now - clock.span(_LOOK_AGAIN), 0)
        return now < deadline.at
    turn = live_turn(table.settings)
    length = min(deadline.held, clock.span(turn.length))
    deadline.at, deadline.warning = now + length, length * turn.warning / turn.length
    deadline.held, deadline.extended = 0, True
    return True


def _obey(table: Table, deadline: Deadline) -> None:
    assert deadline.seat is not None
    view = table.running().view(deadline.seat)
    if move := table.rules.preset_move(view, table.seats[deadline.seat].presets):
        table.apply(move)


def _send_pick(table: Table, deadline: Deadline) -> bool:
    """At a time-out, make the move that its player had finished picking."""
    if deadline.kind is not DeadlineKind.TIME_OUT or deadline.seat is None:
        return False
    # Assessed again, since a draft can outlast the position in which it was picked.
    draft = next(reversed(table.seats[deadline.seat].picks), None)
    move = draft and assessed(draft, table.rules, table.running().view(deadline.seat)).move
    if not (move and _accepted(table, deadline.seat, Move.parse(move))):
        return False
    attendance.miss(table, deadline.seat)
    return True


def _close(table: Table, countdown: Countdown) -> None:
    """Silence in an auction is a pass, until it shows that nobody is there."""
    if countdown.timer is not Timer.WINDOW:
        table.state.silent_auctions += 1
        if table.state.silent_auctions >= SILENT_AUCTIONS_UNTIL_PAUSE:
            attendance.pause(table, Pause.DESERTED)
            return
    table.apply(countdown.move)


def _question(table: Table, deadline: Deadline) -> Question:
    assert deadline.seat is not None
    level = table.settings.level if table.seats[deadline.seat].person is None else STAND_IN
    people = tuple(sorted(table.staying_people))
    view = table.running().view(deadline.seat)
    return Question(deadline, table.name, level, view, people, not skips_pauses(table))


def take_decision(table: Table, question: Question, move: Move | None) -> None:
    """Make a computer's move, unless the question closed while it thought."""
    asked, view = question.deadline, question.view
    deadline = next((d for d in table.state.deadlines if d.key == asked.key), None)
    if not deadline or deadline.set_at != asked.set_at:
        return
    assert deadline.seat is not None
    stand_in = table.seats[deadline.seat].person is not None
    outdated = table.running().moves != view.moves
    if move and not _accepted(table, deadline.seat, move, stand_in):
        if outdated:
            return
        log.error("A computer's move was refused at table %d, move %d", table.id, view.moves)
        move = (fallback := simplest(view)) and fallback.move
        if move:
            table.apply(move, stand_in=stand_in)
    if not move:
        deadline.at = None
    elif deadline.kind is DeadlineKind.TIME_OUT:
        attendance.miss(table, deadline.seat)


def _accepted(table: Table, seat: Seat, move: Move, stand_in: bool = False) -> bool:
    if move.seat != seat:
        return False
    try:
        table.apply(move, stand_in=stand_in)
    except Refusal:
        return False
    return True
