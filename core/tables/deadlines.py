"""Which clocks run at a table, and for how long. Spans are seconds, before the time scale."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from core.clock import Clock
from core.games import Game, Seat, Timer, View
from core.tables.settings import Pace
from core.tables.table import Deadline, Duty, Table
from core.tables.views import Stage

HOUR = 3600
DAY = 24 * HOUR


class Span(NamedTuple):
    length: float
    warning: float = 0
    """How long before the end the warning comes."""


_WINDOW = Span(3)
_A_DAY = Span(DAY, 4 * HOUR)
SPANS = {
    Pace.LIVE: {
        Timer.TURN: Span(90, 20),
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
LONGEST_GRACE = 20
"""A clock whose screens came late is extended once: by its own length, but at most this."""
COMPUTER_PAUSE = (0.1, 0.8)
ORDER_PAUSE = (1.0, 2.0, 6.0)
"""Least, likeliest and most: a pass in advance must look like a pass that was tapped."""

_Wanted = tuple[Duty, Seat | None, int, Span]


def wind(table: Table, now: float, clock: Clock, rng: Random) -> None:
    """Keep the deadlines whose question is still open, and start those that are missing."""
    running = {deadline.key: deadline for deadline in table.floor.deadlines}
    table.floor.deadlines = [
        running.get((duty, seat, since))
        or Deadline(duty, seat, since, now, now + clock.span(span.length), clock.span(span.warning))
        for duty, seat, since, span in _wanted(table, rng)
    ]


def _wanted(table: Table, rng: Random) -> Iterator[_Wanted]:
    if table.stage is Stage.LOBBY:
        yield Duty.EXPIRE, None, len(table.sitters), Span(LOBBY_LIFE[table.settings.pace])
    elif table.stage is Stage.PLAYING:
        game = table.running()
        countdown = game.countdown
        if countdown and (span := SPANS[table.settings.pace].get(countdown.timer)):
            yield Duty.COUNT_DOWN, None, countdown.since, span
        for seat, sitter in enumerate(table.sitters):
            if sitter.present:
                yield from _for_person(table, game, seat, rng)
            elif (since := _computer_asked_since(game, seat)) is not None:
                yield Duty.THINK, seat, since, Span(rng.uniform(*COMPUTER_PAUSE))


def _for_person(table: Table, game: Game[View], seat: Seat, rng: Random) -> Iterator[_Wanted]:
    if not (prompt := game.asked.get(seat)):
        return
    # The turn's clock runs beside an order, so that the table cannot tell that there is one.
    if not game.countdown and (span := SPANS[table.settings.pace].get(Timer.TURN)):
        yield Duty.TIME_OUT, seat, prompt.since, span
    orders = table.sitters[seat].orders
    if orders and table.rules.ordered(game.view(seat), orders):
        least, likeliest, most = ORDER_PAUSE
        yield Duty.OBEY, seat, prompt.since, Span(rng.triangular(least, most, likeliest))


def _computer_asked_since(game: Game[View], seat: Seat) -> int | None:
    if prompt := game.asked.get(seat):
        return prompt.since
    countdown = game.countdown
    if countdown and countdown.timer is Timer.WINDOW and game.view(seat).choices():
        return countdown.since
    return None
