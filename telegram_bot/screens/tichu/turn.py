"""What a player is asked, and may do, while tricks are played.

Screens grow upwards, so the last row is the one that stays under the thumb. Passing is always
at its left, a bomb at its right, and something harmless between them.
"""

from collections.abc import Sequence

from core.games import Illegal, Prompt
from core.games.tichu import RULES
from core.games.tichu.cards import MAH_JONG, PHOENIX, RANKS, Cards
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.likely import likeliest
from core.games.tichu.plays import bound
from core.games.tichu.rules import PASS_FORCED, sits_out
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import TRICK
from core.text.tichu.labels import card_sign, cards_label, play_name, rank_label
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext, play_button
from telegram_bot.screens.tichu.keyboards import card_keys, packed, play_keys, short_label
from telegram_bot.screens.tichu.lines import names, seat_line

PLAY_BUTTONS = 12
_OF_ONE_KIND = 30


def turn(ctx: TichuContext) -> tuple[Screen, Row]:
    """The question with its buttons, and the last row."""
    view, tr = ctx.view, ctx.tr
    plays = view.plays()
    bombs = play_keys(ctx, [play for play in plays if play.bomb and view.top])
    prompt = view.question
    # A pass that was ordered in advance is not worth a message.
    if prompt is None or RULES.ordered(view, ctx.orders):
        screen, last = _waiting(ctx, bool(bombs))
    elif drafted := _drafted(ctx, prompt):
        screen, last = drafted, [ctx.button(tr("tichu-chat-back"), prompt, "back")]
    else:
        ordinary = [play for play in plays if not (play.bomb and view.top)]
        screen, last = _asking(ctx, prompt, ordinary, max(1, PLAY_BUTTONS - len(bombs)))
    return Screen(screen.text, [*screen.rows, *packed(bombs[1:])]), [*last, *bombs[:1]]


def _waiting(ctx: TichuContext, can_bomb: bool) -> tuple[Screen, Row]:
    """It says nothing of whose turn it is, so that a pass costs no message here."""
    view, tr = ctx.view, ctx.tr
    trick = view.chance(TRICK)
    if not trick:
        doing = "gift" if view.stage is RoundStage.GIFT else "lead"
        awaited = tr(f"tichu-chat-awaited-{doing}", names=names(view.asked, tr))
        return Screen(lines(awaited)), []
    if not view.hand:
        return Screen(lines()), []
    sitting = sits_out(view, ctx.orders)
    if can_bomb and view.stage is RoundStage.WINDOW:
        text = bold(tr("tichu-chat-last-chance"))
    else:
        text = lines(tr("tichu-chat-sitting-out" if sitting else "tichu-chat-not-your-turn"))
    label = tr("tichu-chat-rejoin" if sitting else "tichu-chat-sit-out")
    sit = ctx.button(label, trick, "sit", "no" if sitting else "yes")
    return Screen(text), [sit, _habit(ctx, trick)]


def _habit(ctx: TichuContext, prompt: Prompt) -> Button:
    on = ctx.orders.get(PASS_FORCED) == "yes"
    label = ctx.tr("tichu-chat-auto-on" if on else "tichu-chat-auto-off")
    return ctx.button(label, prompt, "auto", "no" if on else "yes")


def _asking(
    ctx: TichuContext, prompt: Prompt, plays: Sequence[Play], room: int
) -> tuple[Screen, Row]:
    view, tr = ctx.view, ctx.tr
    passing = [ctx.button(tr("tichu-move-pass"), prompt, "pass")] if view.may_pass else []
    if not view.plays():
        return _forced(ctx, prompt), [*passing, _habit(ctx, prompt)]
    shown = likeliest(plays, view.hand, room)
    keys = play_keys(ctx, shown)
    if hidden := [play for play in plays if play not in shown]:
        keys.append(ctx.button(tr("tichu-chat-more"), prompt, "more", _group(hidden[0])))
    if bound(view.hand, view.top, view.wish):
        question = tr("tichu-chat-meet-wish", wish=rank_label(view.wish))
    elif view.top:
        question = tr("tichu-chat-beat", top=play_name(view.top, tr))
    else:
        question = tr("tichu-chat-lead")
    picker = ctx.button(tr("tichu-chat-pick"), prompt, "pick")
    return Screen(bold(question), packed(keys)), [*passing, picker]


def _forced(ctx: TichuContext, prompt: Prompt) -> Screen:
    tr = ctx.tr
    text = bold(tr("tichu-chat-cannot-beat"))
    if PASS_FORCED in ctx.orders:
        return Screen(text)
    answers = [
        ctx.button(tr(f"tichu-chat-offer-{answer}"), prompt, "pass", answer)
        for answer in ("yes", "no")
    ]
    return Screen(lines(text, tr("tichu-chat-offer")), [answers])


def _drafted(ctx: TichuContext, prompt: Prompt) -> Screen | None:
    match drafts.drafted(ctx, prompt):
        case "more", kind:
            return _by_kind(ctx, prompt, Kind(kind))
        case "pick", *_:
            return _picker(ctx, prompt)
        case "phoenix", cards:
            return _phoenix(ctx, drafts.read_cards(cards))
    if play := drafts.half_played(ctx):
        return _wish(ctx, play) if MAH_JONG in play.cards else _dog(ctx, play)
    return None


def _group(play: Play) -> Kind:
    return Kind.SINGLE if play.kind is Kind.DOG else play.kind


def _by_kind(ctx: TichuContext, prompt: Prompt, kind: Kind) -> Screen:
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
    rows = [*packed(play_keys(ctx, plays)), *in_rows(tabs if view.top is None else (), 3)]
    return Screen(bold(tr(f"tichu-chat-kind-{kind}")), rows)


def selection(ctx: TichuContext, cards: Cards) -> str:
    """The picked cards, and what they make if they may be played."""
    shown = cards_label(cards, ctx.tr)
    try:
        return f"{shown} ({play_name(drafts.playable(ctx.view, cards)[0], ctx.tr)})"
    except Illegal:
        return shown or ctx.tr("tichu-chat-none-picked")


def _picker(ctx: TichuContext, prompt: Prompt) -> Screen:
    tr = ctx.tr
    cards = tuple(sorted(drafts.picked(ctx.view, drafts.picks(ctx))))
    text = lines(bold(tr("tichu-chat-picking")), selection(ctx, cards))
    send = ctx.button(tr("tichu-chat-play-picked"), prompt, "send", style="success")
    return Screen(text, [*card_keys(ctx, prompt), [send]])


def _phoenix(ctx: TichuContext, cards: Cards) -> Screen:
    keys = [
        play_button(ctx, short_label(play, ctx.tr), play)
        for play in reversed(drafts.playable(ctx.view, cards))
    ]
    return Screen(bold(ctx.tr("tichu-chat-phoenix", sign=card_sign(PHOENIX))), packed(keys))


def _wish(ctx: TichuContext, play: Play) -> Screen:
    tr = ctx.tr
    ranks = in_rows((play_button(ctx, rank_label(rank), play, rank) for rank in RANKS), 7)
    question = tr("tichu-chat-wish-for", play=short_label(play, tr))
    return Screen(bold(question), [*ranks, [play_button(ctx, tr("tichu-chat-no-wish"), play, 0)]])


def _dog(ctx: TichuContext, play: Play) -> Screen:
    view, tr = ctx.view, ctx.tr
    rows = [
        [play_button(ctx, seat_line(view, partner, tr).striptags(), play, partner)]
        for partner in view.partners
    ]
    return Screen(bold(tr("tichu-chat-dog-to")), rows)
