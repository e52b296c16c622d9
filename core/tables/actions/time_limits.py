"""Which clocks run at a table, and for how long. Spans are seconds, before the time scale."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from core.clock import Clock
from core.games import Game, Seat, Timer, View
from core.players import has_computers
from core.tables.actions.practice import is_lesson
from core.tables.model.stored_state import Deadline, DeadlineKind
from core.tables.model.table import Table
from core.tables.public.settings import Pace, Settings
from core.tables.public.views import Stage

HOUR = 3600
DAY = 24 * HOUR


class Span(NamedTuple):
    length: float
    warning: float = 0
    """How long before the end the warning comes."""


_WINDOW = Span(3)
_A_DAY = Span(DAY, 4 * HOUR)
_SPANS = {
    Pace.LIVE: {
        Timer.SEALED: Span(30, 10),
        Timer.OPEN: Span(15, 5),
        Timer.WINDOW: _WINDOW,
    },
    Pace.SLOW: {
        Timer.TURN: _A_DAY,
        Timer.SEALED: _A_DAY,
        Timer.OPEN: _A_DAY,
        Timer.WINDOW: _WINDOW,
    },
    Pace.UNTIMED: {Timer.WINDOW: _WINDOW},
}
LOBBY_LIFE = {Pace.LIVE: 2 * HOUR, Pace.SLOW: 3 * DAY, Pace.UNTIMED: 3 * DAY}
"""Counted from the last time that the number of players changed."""
VOTE_LIFE = {Pace.LIVE: 300, Pace.SLOW: 2 * DAY, Pace.UNTIMED: 2 * DAY}
"""Counted from the last vote."""
PRACTICE_LIFE = DAY
"""Counted from the last move."""
CONFIRMATION, CONFIRMATION_AT_EVENING = DAY, 600
"""Counted from a sheet's last entry. At an evening, the next game is waiting."""
LONGEST_GRACE = 20
"""A clock whose screens came late is extended once: by its own length, but at most this."""
LONGEST_HOLD = 600
"""A clock whose question cannot be delivered at all is held for at most this long."""
COMPUTER_PAUSE = (0.1, 0.8)
PRESET_PAUSE = (1.0, 2.0, 6.0)
"""Least, likeliest and most: a pass in advance must look like a pass that was tapped."""

_Wanted = tuple[DeadlineKind, Seat | None, int, Span]


def span_of(settings: Settings, timer: Timer) -> Span | None:
    if settings.pace is Pace.LIVE and timer is Timer.TURN:
        return live_turn(settings)
    return _SPANS[settings.pace].get(timer)


def live_turn(settings: Settings) -> Span:
    return Span(settings.turn, min(20, settings.turn / 3))


def schedule_deadlines(table: Table, now: float, clock: Clock, rng: Random) -> None:
    """Keep the deadlines whose question is still open, and start those that are missing."""
    running = {deadline.key: deadline for deadline in table.state.deadlines}
    table.state.deadlines = [
        running.get((kind, seat, since))
        or Deadline(kind, seat, since, now, now + clock.span(span.length), clock.span(span.warning))
        for kind, seat, since, span in _wanted(table, rng)
    ]


def is_alone(table: Table) -> bool:
    """One person sits with computers, so timing has nothing to hide and nobody else to wait for."""
    return len(table.staying) == 1


def skips_pauses(table: Table) -> bool:
    """Someone who is alone needs them only for a move out of turn."""
    game = table.running()
    return is_alone(table) and not any(game.view(seat).can_interrupt for seat in table.present)


def _wanted(table: Table, rng: Random) -> Iterator[_Wanted]:
    pace = table.settings.pace
    if table.state.voting and table.stage.is_open:
        yield DeadlineKind.LAPSE, None, table.state.ballots, Span(VOTE_LIFE[pace])
    if table.stage is Stage.LOBBY:
        yield DeadlineKind.EXPIRY, None, len(table.seats), Span(LOBBY_LIFE[pace])
    elif table.confirmers:
        wait = CONFIRMATION_AT_EVENING if table.evening else CONFIRMATION
        yield DeadlineKind.EXPIRY, None, len(table.moves), Span(wait)
    elif table.practice and table.stage.is_open:
        yield DeadlineKind.EXPIRY, None, len(table.moves), Span(PRACTICE_LIFE)
    if table.stage is not Stage.PLAYING or is_lesson(table):
        return
    game, skipping = table.running(), skips_pauses(table)
    if (countdown := game.countdown) and (span := span_of(table.settings, countdown.timer)):
        skipped = skipping and countdown.timer is Timer.WINDOW
        yield DeadlineKind.COUNTDOWN, None, countdown.since, Span(0) if skipped else span
    for seat, occupant in enumerate(table.seats):
        if occupant.present:
            yield from _for_person(table, game, seat, rng)
        elif has_computers(table.name) and (since := _computer_asked_since(game, seat)) is not None:
            pause = 0 if skipping else rng.uniform(*COMPUTER_PAUSE)
            yield DeadlineKind.COMPUTER_MOVE, seat, since, Span(pause)


def _for_person(table: Table, game: Game[View], seat: Seat, rng: Random) -> Iterator[_Wanted]:
    prompt, presets = game.asked.get(seat), table.seats[seat].presets
    # The turn's clock runs beside a preset, so that the table cannot tell that there is one.
    if prompt and not game.countdown and (span := span_of(table.settings, Timer.TURN)):
        yield DeadlineKind.TIME_OUT, seat, prompt.since, span
    if presets and table.rules.preset_move(game.view(seat), presets):
        least, likeliest, most = PRESET_PAUSE
        # Out of turn there is nothing to hide, and the chance may not last.
        pause = rng.triangular(least, most, likeliest) if prompt and not is_alone(table) else 0
        yield DeadlineKind.PRESET, seat, prompt.since if prompt else game.moves, Span(pause)


def _computer_asked_since(game: Game[View], seat: Seat) -> int | None:
    if prompt := game.asked.get(seat):
        return prompt.since
    countdown = game.countdown
    if countdown and countdown.timer is Timer.WINDOW and game.view(seat).choices():
        return countdown.since
    return None
