"""What a table does when a deadline passes."""

import logging
from collections.abc import Callable, Collection

from core.games import Move, Refusal, Seat, View
from core.players import STAND_IN, simplest
from core.tables import attendance
from core.tables.table import Deadline, DeadlineKind, Table

log = logging.getLogger(__name__)

IsLate = Callable[[Collection[int], float], bool]
"""Whether any of these people was shown the table late since this moment of play time."""

Question = tuple[Deadline, str, View]
"""A deadline at which a computer decides, the name of that computer player, and its view."""


def carry_out(table: Table, now: float, is_late: IsLate, grace: float) -> list[Question]:
    """Do what is due. Returns the decisions that computers have to make first."""
    running = [deadline for deadline in table.state.deadlines if deadline.at is not None]
    due = [deadline for deadline in running if deadline.due is not None and deadline.due <= now]
    passed = [d for d in due if not _put_off(table, d, now, is_late, grace)]
    if not passed:
        return []
    # A countdown waits for the computers, so a slow machine never costs them their move.
    thinking = [
        d
        for d in running
        if d.kind is DeadlineKind.COMPUTER_MOVE or (d in passed and d.kind is DeadlineKind.TIME_OUT)
    ]
    first = min(passed, key=lambda deadline: deadline.kind is DeadlineKind.COUNTDOWN)
    if first.kind is DeadlineKind.LOBBY_EXPIRY:
        attendance.end(table)
    elif first.kind is DeadlineKind.STANDING_ORDER:
        _obey(table, first)
    elif thinking:
        return [_question(table, deadline) for deadline in thinking]
    elif countdown := table.running().countdown:
        table.apply(countdown.move)
    return []


def _put_off(table: Table, deadline: Deadline, now: float, is_late: IsLate, grace: float) -> bool:
    """Give the warning, or the one extension, if that is all that is due."""
    assert deadline.at is not None
    if deadline.warning:
        deadline.warning, deadline.warned = 0, True
        return True
    if deadline.extended or deadline.kind not in (DeadlineKind.TIME_OUT, DeadlineKind.COUNTDOWN):
        return False
    # No seat is awaited in a bomb window, so check every seat.
    asked: Collection[Seat] = table.running().asked or table.present
    seats = asked if deadline.seat is None else [deadline.seat]
    people = [p for s in seats if table.seats[s].present and (p := table.seats[s].person)]
    if is_late(people, deadline.set_at):
        deadline.at, deadline.extended = now + min(deadline.at - deadline.set_at, grace), True
    return deadline.extended


def _obey(table: Table, deadline: Deadline) -> None:
    assert deadline.seat is not None
    view = table.running().view(deadline.seat)
    if move := table.rules.ordered(view, table.seats[deadline.seat].orders):
        table.apply(move)


def _question(table: Table, deadline: Deadline) -> Question:
    assert deadline.seat is not None
    level = table.settings.level if table.seats[deadline.seat].person is None else STAND_IN
    return deadline, level, table.running().view(deadline.seat)


def take_decision(table: Table, question: Question, move: Move | None) -> None:
    """Make a computer's move, unless the question closed while it thought."""
    asked, _, view = question
    deadline = next((d for d in table.state.deadlines if d.key == asked.key), None)
    if not deadline or deadline.set_at != asked.set_at:
        return
    assert deadline.seat is not None
    outdated = table.running().moves != view.moves
    if move and not _accepted(table, deadline.seat, move):
        if outdated:
            return
        log.error("A computer's move was refused at table %d, move %d", table.id, view.moves)
        move = (fallback := simplest(view)) and fallback.move
        if move:
            _accepted(table, deadline.seat, move)
    if not move:
        deadline.at = None
    elif deadline.kind is DeadlineKind.TIME_OUT:
        attendance.miss(table, deadline.seat)


def _accepted(table: Table, seat: Seat, move: Move) -> bool:
    if move.seat != seat:
        return False
    try:
        table.apply(move, stand_in=table.seats[seat].person is not None)
    except Refusal:
        return False
    return True
