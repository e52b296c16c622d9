"""What may be done without being asked: a call, a bomb, and presets in advance.

These buttons keep their places whether or not it is the reader's turn.
"""

from core.games import Move
from core.games.tichu.assessment import assess
from core.games.tichu.events import Called
from core.games.tichu.rules import PASS_FORCED, bomb_set
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import CALL, TRICK
from core.text.tichu import NARRATOR
from core.text.tichu.labels import SUIT_SIGNS
from telegram_bot.screens.parts import Button, Row, bold, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import Panel, is_alone, play_keys
from telegram_bot.screens.widths import packed, room, width


def calling(ctx: TichuContext) -> Panel:
    """A call takes two taps in different places: a second in the same place takes it back."""
    view, tr = ctx.view, ctx.tr
    if view.stage is RoundStage.DRAW and view.question:
        prompt, verb = view.question, "grand"
    elif view.seat in view.callers and (chance := view.chance(CALL)):
        prompt, verb = chance, "tichu"
    else:
        # Or the plays would drop into the place of Yes.
        return Panel(lines(), [[ctx.idle(tr("tichu-chat-called"))]] if _just_called(ctx) else ())
    if "sure" not in drafts.steps(ctx):
        return Panel(lines(), (), [ctx.button(tr(f"tichu-chat-{verb}"), prompt, "sure")])
    yes = ctx.button(tr(f"tichu-yes-{verb}"), prompt, verb, style="danger")
    no = ctx.button(tr("tichu-chat-no-call"), prompt, "back")
    (warning,) = assess(view, Move(view.seat, verb)).warnings
    text = lines(bold(tr(f"tichu-sure-{verb}")), NARRATOR.explain(warning, tr))
    return Panel(text, [[yes]], [no])


def _just_called(ctx: TichuContext) -> bool:
    view = ctx.view
    calls = (e.move for e in view.events if isinstance(e, Called) and e.seat == view.seat)
    return (
        view.in_turn and view.question is not None and max(calls, default=0) > view.question.since
    )


def bombing(ctx: TichuContext) -> Panel:
    """The weakest bomb is in the last row, and any others above it."""
    view, tr = ctx.view, ctx.tr
    trick = view.chance(TRICK)
    if not (trick and (bombs := [play for play in view.plays() if play.bomb])):
        return Panel(lines())
    weakest, *others = play_keys(ctx, bombs)
    if view.trick[-1].seat == view.seat:
        # It asks first, and offers the others then. Once a rival has played it throws at once,
        # so the two labels must differ.
        return Panel(lines(), (), [_narrowed(weakest._replace(label=f"{weakest.label}…"))])
    rows: list[Row] = packed(others)
    if ctx.slow and not is_alone(ctx):
        is_set = bomb_set(view, ctx.presets)
        label = tr("tichu-chat-unset-bomb" if is_set else "tichu-set-bomb")
        rows.insert(0, [ctx.button(label, trick, "set", "no" if is_set else "yes")])
    return Panel(lines(), rows, [_narrowed(weakest)])


def _narrowed(bomb: Button) -> Button:
    """A straight flush goes without its suit, if a quarter of the row cannot hold it."""
    label = bomb.label
    for sign in SUIT_SIGNS if width(label) > room(4) else ():
        label = label.replace(sign, "")
    return bomb._replace(label=label)


def auto_pass(ctx: TichuContext) -> Row:
    view, on = ctx.view, ctx.presets.get(PASS_FORCED) == "yes"
    trick = view.chance(TRICK)
    if not (trick and view.hand) or view.trick[-1].seat == view.seat:
        return []
    label = ctx.tr("tichu-chat-auto-on" if on else "tichu-auto-pass")
    return [ctx.button(label, trick, "auto", "no" if on else "yes")]
