"""What has happened: since the reader's last move, and in the whole game."""

from itertools import accumulate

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
    return [_line(event, ctx.tr) for event in recap(ctx.view.events, ctx.tr.stand_in_moves)]


def recent(ctx: ScreenContext[KuhhandelView]) -> Markup:
    """For a player, what their last move led to and all since; at least the last outcome."""
    past = recap(ctx.view.events, ctx.tr.stand_in_moves)
    if not past:
        return Markup()
    if ctx.view.seat is None:
        since = past[-_ON_THE_BOARD:][0].move
    else:
        since = min(ctx.last_move, past[-1].move)
    told = [_line(event, ctx.tr) for event in past if event.move >= since]
    cut = sum(used > _ROOM for used in accumulate(map(units, reversed(told))))
    earlier = italic(ctx.tr("kuhhandel-earlier", count=cut)) if cut else ""
    return quote(lines(earlier, *told[cut:]))


def _line(event: Event, tr: Translator) -> str:
    animal: Animal | None = getattr(event, "animal", None)
    sign = _SIGNS.get(type(event)) or (EMOJI[animal] if animal else "•")
    return f"{sign} {NARRATOR.tell(event, tr)}"
