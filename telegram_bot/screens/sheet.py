"""Any game's score sheet in the chat."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from markupsafe import Markup

from core.games import Prompt, Refusal
from core.games.sheet import Corrected, Line, SheetView
from core.text.sheet import Key, number
from core.text.sheet.form import Form, form_of, sheet_narrator, sums, with_pick
from telegram_bot.screens.parts import Button, Row, Screen, Style, bold, italic, lines, paragraphs
from telegram_bot.screens.protocol import CallbackData, Draft, GameScreens, ScreenContext, TapResult
from telegram_bot.screens.widths import room, shortened, width

Context = ScreenContext[SheetView]

_ROUNDS_SHOWN = 12
_SAVE, _PICK = "save", "pick"


def standings(ctx: Context) -> Markup:
    view, narrator = ctx.view, sheet_narrator(ctx.view.game)
    teams = sorted(range(len(view.teams)), key=lambda team: ctx.places[team] if ctx.places else 0)
    totals = (
        Markup("{} {}").format(narrator.team(view, team, ctx.tr), bold(number(view.totals[team])))
        for team in teams
    )
    return paragraphs(lines(*totals), lines(*_rounds(ctx)))


def _rounds(ctx: Context) -> Iterator[str]:
    """The last in full. A game that is not played to a target has only that one."""
    view, tr = ctx.view, ctx.tr
    if not view.lines:
        yield tr("sheet-empty")
        return
    if earlier := len(view.lines[:-_ROUNDS_SHOWN]):
        yield tr("sheet-earlier", count=earlier)
    narrator = sheet_narrator(view.game)
    if view.target:
        yield from (narrator.tell(line, tr) for line in view.lines[earlier:])
    for whose, why in zip(
        narrator.signs or tr.names, narrator.describe(view.lines[-1].entry, tr), strict=True
    ):
        yield why and italic(f"{whose} {why}")


def board(ctx: Context) -> Screen:
    target = ctx.view.target
    return Screen(lines(ctx.tr("sheet-target", target=target) if target else "", standings(ctx)))


def _picks(ctx: Context) -> tuple[str, ...]:
    return ctx.draft.words if ctx.draft else ()


def _checksum(form: Form) -> str:
    """A move may be too long for a button, whose tap must still mean what its player saw."""
    return f"{crc32(str(form.move).encode()):x}"


def _row(ctx: Context, prompt: Prompt, keys: Sequence[Key], across: int) -> Row:
    def label(key: Key) -> str:
        around = width(key.label) - width(key.about)
        return key.label.replace(key.about, shortened(key.about, room(across) - around), 1)

    return [
        ctx.button(label(key), prompt, _PICK, key.pick, style="primary" if key.chosen else None)
        for key in keys
    ]


def hand(ctx: Context) -> Screen:
    form, (prompt,) = form_of(ctx.view, _picks(ctx), ctx.tr), ctx.view.chances
    rows = [_row(ctx, prompt, keys, len(keys)) for keys in (*form.answers, *form.keys)]
    last = [*_row(ctx, prompt, form.tools, len(form.tools) + 1)]
    if form.save:
        style: Style | None = "success" if form.move else None
        last.append(ctx.button(form.save, prompt, _SAVE, _checksum(form), style=style))
    entry = lines(form.heading and bold(form.heading), *form.summary, form.question)
    return Screen(paragraphs(board(ctx).text, entry), [*rows, last])


def tap(ctx: Context, callback: CallbackData) -> TapResult:
    verb, word = callback.words[0], "".join(callback.words[1:])
    if verb == _PICK:
        return TapResult(draft=Draft(callback.prompt, with_pick(ctx.view, _picks(ctx), word)))
    if verb != _SAVE:
        raise Refusal("button-unknown")
    form = form_of(ctx.view, _picks(ctx), ctx.tr)
    if word != _checksum(form):
        raise Refusal("sheet-changed")
    if not form.move:
        raise Refusal("closed", why=form.question)
    return TapResult(form.move)


def typed(ctx: Context, text: str) -> Sequence[Button]:
    raise Refusal("sheet-typed")


def log(ctx: Context) -> Iterator[str]:
    for event in ctx.view.events:
        details = sums(ctx.view, event.entry, ctx.tr) if isinstance(event, Line | Corrected) else ()
        yield lines(bold(sheet_narrator(ctx.view.game).tell(event, ctx.tr)), *details)


SCREENS = GameScreens(board, hand, None, None, standings, tap, typed, log)
