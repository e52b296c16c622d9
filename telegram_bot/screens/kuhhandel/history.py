"""What has happened: since the reader's last move, and in the whole game."""

from markupsafe import Markup

from core.games import Event
from core.games.kuhhandel import Animal, KuhhandelView, events
from core.games.kuhhandel.recap import recap
from core.text import Translator
from core.text.kuhhandel import NARRATOR
from core.text.kuhhandel.labels import EMOJI
from telegram_bot.screens.parts import italic, lines, quote, units
from telegram_bot.screens.protocol import ScreenContext

_ON_THE_BOARD = 3
_ROOM = 2000
"""In UTF-16 units. Only somebody who was away for many turns has more to read."""
_SIGNS: dict[type[Event], str] = {events.DonkeyPaid: "💰", events.Completed: "✅"}


def log(ctx: ScreenContext[KuhhandelView]) -> list[str]:
    told = recap(ctx.view.events, ctx.tr.stand_in_moves, with_bids=not ctx.view.sealed)
    return [_line(event, ctx.tr) for event in told]


def recent(ctx: ScreenContext[KuhhandelView]) -> Markup:
    """For a player, what their last move led to and all since; at least the last outcome."""
    # The herds show the deal.
    played = (event for event in ctx.view.events if not isinstance(event, events.Dealt))
    past = recap(played, ctx.tr.stand_in_moves)
    if not past:
        return Markup()
    if ctx.view.seat is None:
        since = past[-_ON_THE_BOARD:][0].move
    else:
        since = min(ctx.last_move, past[-1].move)
    new, room = [event for event in past if event.move >= since], _ROOM
    told: list[str] = []
    while new and room > 0:
        told.append(_line(new.pop(), ctx.tr))
        room -= units(told[-1])
    earlier = italic(ctx.tr("kuhhandel-earlier", count=len(new))) if new else ""
    return quote(lines(earlier, *reversed(told)))


def _line(event: Event, tr: Translator) -> str:
    animal: Animal | None = getattr(event, "animal", None)
    sign = _SIGNS.get(type(event)) or (EMOJI[animal] if animal else "•")
    return f"{sign} {NARRATOR.tell(event, tr)}"
