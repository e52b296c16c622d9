"""What a player is asked, and may do, while tricks are played."""

from core.games import Illegal, Prompt
from core.games.tichu.assessment import assess_play, playable
from core.games.tichu.cards import Cards
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.likely_moves import likeliest
from core.games.tichu.rules import PASS_FORCED, bomb_set, sits_out
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import TRICK
from core.text.tichu.labels import cards_label, play_name, rank_label, short_label
from core.text.tichu.questions import question
from telegram_bot.screens.parts import Button, Row, bold, in_rows, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.confirming import confirming, held
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import (
    WAITING,
    Panel,
    back,
    card_keys,
    is_alone,
    is_deciding,
    play_keys,
)
from telegram_bot.screens.tichu.lines import awaited
from telegram_bot.screens.widths import packed, with_name

PLAY_BUTTONS = 12
_OF_ONE_KIND = 30


def turn(ctx: TichuContext) -> Panel:
    if panel := _opened(ctx):
        # A bomb's question stays open through the trick, so the turn can even come while it is.
        return panel._replace(text=lines(_pressing(ctx), panel.text))
    prompt = ctx.view.question
    return _asking(ctx, prompt) if prompt and is_deciding(ctx) else _waiting(ctx)


def _opened(ctx: TichuContext) -> Panel | None:
    """The question, picker or list of plays that the reader has open."""
    prompt, steps = ctx.view.question, drafts.steps(ctx)
    if choice := held(ctx):
        return confirming(ctx, choice)
    if not (prompt and is_deciding(ctx)):
        return None
    if ctx.draft and ctx.draft.prompt in (prompt, ctx.view.chance(TRICK)):
        if "pick" in steps:
            return _picker(ctx, prompt)
        if "more" in steps:
            return _by_kind(ctx, prompt, Kind(*steps["more"]))
    return None


def gift(ctx: TichuContext, prompt: Prompt) -> Panel:
    """In the last row, which the lead that follows leaves harmless."""
    rivals = ctx.view.opponents
    keys = [
        ctx.button(with_name(str, ctx.tr.names[to], len(rivals)), prompt, "gift", to)
        for to in rivals
    ]
    return Panel(bold(question(ctx.view, ctx.tr)), (), keys)


def _pressing(ctx: TichuContext) -> str:
    """What the table is waiting for from the reader, if anything."""
    view, tr = ctx.view, ctx.tr
    if is_deciding(ctx):
        return bold(question(view, tr))
    may_bomb = view.stage is RoundStage.WINDOW and view.plays()
    return bold(tr("tichu-chat-last-chance")) if may_bomb else ""


def _waiting(ctx: TichuContext) -> Panel:
    """It says nothing of whose turn it is, so that a pass costs no message here."""
    view, tr = ctx.view, ctx.tr
    trick = view.chance(TRICK)
    if not trick:
        return Panel(lines(awaited(view, tr)))
    if not view.hand:
        return Panel(lines())
    bomb, sitting = bomb_set(view, ctx.presets), sits_out(view, ctx.presets)
    idle = tr("tichu-chat-sitting-out" if sitting else "tichu-chat-not-your-turn")
    text = lines(_pressing(ctx) or idle)
    if view.trick[-1].seat == view.seat:
        return Panel(text)
    if bomb:
        text = lines(text, tr("tichu-chat-bomb-set", bomb=short_label(bomb, tr)))
    return Panel(text, (), [ctx.idle(WAITING), _sit(ctx, trick)])


def _sit(ctx: TichuContext, trick: Prompt) -> Button:
    sitting = sits_out(ctx.view, ctx.presets)
    label = ctx.tr("tichu-chat-rejoin" if sitting else "tichu-sit-out")
    return ctx.button(label, trick, "sit", "no" if sitting else "yes")


def _asking(ctx: TichuContext, prompt: Prompt) -> Panel:
    view, tr = ctx.view, ctx.tr
    trick, plays = view.chance(TRICK), view.plays()
    if not trick:
        left = ctx.button(tr("tichu-chat-more"), prompt, "more", _group(plays[0]))
    else:
        left = _pass(ctx, prompt)
    if len(view.hand) > 1 and not all(play.bomb for play in plays):
        last = [left, ctx.button(tr("tichu-chat-pick"), prompt, "pick")]
    else:
        last = [left, _sit(ctx, trick)] if trick else [left]
    if plays or PASS_FORCED in ctx.presets:
        return Panel(bold(question(view, tr)), _likely(ctx), last)
    answers = [
        ctx.button(tr(f"tichu-chat-offer-{answer}"), prompt, "pass", answer)
        for answer in ("yes", "no")
    ]
    shows = tr("tichu-chat-offer-shows" if ctx.slow else "tichu-chat-offer-hidden")
    text = lines(bold(question(view, tr)), tr("tichu-chat-offer"), None if is_alone(ctx) else shows)
    return Panel(text, [answers], last)


def _pass(ctx: TichuContext, prompt: Prompt) -> Button:
    """Where the wish forbids it, the wish keeps its place."""
    if ctx.view.may_pass:
        return ctx.button(ctx.tr("tichu-move-pass"), prompt, "pass")
    return ctx.idle(f"🐦 {rank_label(ctx.view.wish)}!")


def _likely(ctx: TichuContext) -> list[Row]:
    """Bombs on a trick have their own place."""
    view = ctx.view
    plays = [play for play in view.plays() if not (play.bomb and view.top)]
    room = max(1, PLAY_BUTTONS - (len(view.plays()) - len(plays)))
    return packed(play_keys(ctx, likeliest(plays, view.hand, room)))


def _group(play: Play) -> Kind:
    return Kind.SINGLE if play.kind is Kind.DOG else play.kind


def _by_kind(ctx: TichuContext, prompt: Prompt, kind: Kind) -> Panel:
    view, tr = ctx.view, ctx.tr
    plays = likeliest([p for p in view.plays() if _group(p) is kind], view.hand, _OF_ONE_KIND)
    tabs = [
        ctx.button(
            tr(f"tichu-chat-kind-{other}"),
            prompt,
            "more",
            other,
            style="primary" if other is kind else None,
        )
        for other in dict.fromkeys(map(_group, view.plays()))
    ]
    rows = [*packed(play_keys(ctx, plays)), *in_rows(tabs, 3)]
    last = [ctx.button(tr("tichu-chat-more"), prompt, "more", kind), back(ctx, prompt)]
    return Panel(lines(tr(f"tichu-chat-kind-{kind}")), rows, last)


def selection(ctx: TichuContext, cards: Cards) -> str:
    """The picked cards, and what they make if they may be played."""
    shown = cards_label(cards, ctx.tr)
    try:
        play = playable(ctx.view, cards)[0]
    except Illegal:
        return shown or ctx.tr("tichu-chat-none-picked")
    risky = bool(assess_play(ctx.view, play).warnings)
    return f"{'⚠️' * risky}{shown} ({play_name(play, ctx.tr)})"


def _picker(ctx: TichuContext, prompt: Prompt) -> Panel:
    """On a trick, Pass keeps its place and the plays stay, so there is nothing to go back to."""
    tr = ctx.tr
    cards = tuple(sorted(drafts.picked(ctx.view, drafts.picks(ctx))))
    text = lines(tr("tichu-chat-picking"), selection(ctx, cards))
    send = ctx.button(tr("tichu-play"), prompt, "send", style="success")
    if ctx.view.top:
        return Panel(text, [*_likely(ctx), *card_keys(ctx, prompt)], [_pass(ctx, prompt), send])
    return Panel(text, card_keys(ctx, prompt), [back(ctx, prompt), send])
