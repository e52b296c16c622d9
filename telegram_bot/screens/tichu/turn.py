"""What a player is asked, and may do, while tricks are played.

Screens grow upwards, so the last row is the one that stays under the thumb. Passing is always
at its left, a bomb at its right, and something harmless between them.
"""

from collections.abc import Sequence

from core.games import Illegal, Prompt
from core.games.tichu import RULES
from core.games.tichu.cards import MAH_JONG, PHOENIX, RANKS, Cards
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.plays import bound
from core.games.tichu.rules import PASS_FORCED, sits_out
from core.games.tichu.tricks import Stage
from core.games.tichu.view import TRICK
from core.text.tichu import card_sign, cards_label, play_name, rank_label
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuScene, play_button
from telegram_bot.screens.tichu.keys import card_keys, packed, play_keys, short_label
from telegram_bot.screens.tichu.likely import likeliest
from telegram_bot.screens.tichu.lines import names, seat_line

PLAY_BUTTONS = 12
_OF_ONE_KIND = 30


def turn(scene: TichuScene) -> tuple[Screen, Row]:
    """The question with its buttons, and the last row."""
    view, tr = scene.view, scene.tr
    plays = view.plays()
    bombs = play_keys(scene, [play for play in plays if play.bomb and view.top])
    prompt = view.question
    # A pass that was ordered in advance is not worth a message.
    if prompt is None or RULES.ordered(view, scene.orders):
        screen, last = _waiting(scene, bool(bombs))
    elif drafted := _drafted(scene, prompt):
        screen, last = drafted, [scene.button(tr("tichu-chat-back"), prompt, "back")]
    else:
        ordinary = [play for play in plays if not (play.bomb and view.top)]
        screen, last = _asking(scene, prompt, ordinary, max(1, PLAY_BUTTONS - len(bombs)))
    return Screen(screen.text, [*screen.rows, *packed(bombs[1:])]), [*last, *bombs[:1]]


def _waiting(scene: TichuScene, can_bomb: bool) -> tuple[Screen, Row]:
    """It says nothing of whose turn it is, so that a pass costs no message here."""
    view, tr = scene.view, scene.tr
    trick = view.chance(TRICK)
    if not trick:
        doing = "gift" if view.stage is Stage.GIFT else "lead"
        awaited = tr(f"tichu-chat-awaited-{doing}", names=names(view.asked, tr))
        return Screen(lines(awaited)), []
    if not view.hand:
        return Screen(lines()), []
    sitting = sits_out(view, scene.orders)
    if can_bomb and view.stage is Stage.WINDOW:
        text = bold(tr("tichu-chat-last-chance"))
    else:
        text = lines(tr("tichu-chat-sitting-out" if sitting else "tichu-chat-not-your-turn"))
    label = tr("tichu-chat-rejoin" if sitting else "tichu-chat-sit-out")
    sit = scene.button(label, trick, "sit", "no" if sitting else "yes")
    return Screen(text), [sit, _habit(scene, trick)]


def _habit(scene: TichuScene, prompt: Prompt) -> Button:
    on = scene.orders.get(PASS_FORCED) == "yes"
    label = scene.tr("tichu-chat-auto-on" if on else "tichu-chat-auto-off")
    return scene.button(label, prompt, "auto", "no" if on else "yes")


def _asking(
    scene: TichuScene, prompt: Prompt, plays: Sequence[Play], room: int
) -> tuple[Screen, Row]:
    view, tr = scene.view, scene.tr
    passing = [scene.button(tr("tichu-move-pass"), prompt, "pass")] if view.may_pass else []
    if not view.plays():
        return _forced(scene, prompt), [*passing, _habit(scene, prompt)]
    shown = likeliest(plays, view.hand, room)
    keys = play_keys(scene, shown)
    if hidden := [play for play in plays if play not in shown]:
        keys.append(scene.button(tr("tichu-chat-more"), prompt, "more", _group(hidden[0])))
    if bound(view.hand, view.top, view.wish):
        question = tr("tichu-chat-meet-wish", wish=rank_label(view.wish))
    elif view.top:
        question = tr("tichu-chat-beat", top=play_name(view.top, tr))
    else:
        question = tr("tichu-chat-lead")
    picker = scene.button(tr("tichu-chat-pick"), prompt, "pick")
    return Screen(bold(question), packed(keys)), [*passing, picker]


def _forced(scene: TichuScene, prompt: Prompt) -> Screen:
    tr = scene.tr
    text = bold(tr("tichu-chat-cannot-beat"))
    if PASS_FORCED in scene.orders:
        return Screen(text)
    answers = [
        scene.button(tr(f"tichu-chat-offer-{answer}"), prompt, "pass", answer)
        for answer in ("yes", "no")
    ]
    return Screen(lines(text, tr("tichu-chat-offer")), [answers])


def _drafted(scene: TichuScene, prompt: Prompt) -> Screen | None:
    match drafts.drafted(scene, prompt):
        case "more", kind:
            return _by_kind(scene, prompt, Kind(kind))
        case "pick", *_:
            return _picker(scene, prompt)
        case "phoenix", cards:
            return _phoenix(scene, drafts.read_cards(cards))
    if play := drafts.half_played(scene):
        return _wish(scene, play) if MAH_JONG in play.cards else _dog(scene, play)
    return None


def _group(play: Play) -> Kind:
    return Kind.SINGLE if play.kind is Kind.DOG else play.kind


def _by_kind(scene: TichuScene, prompt: Prompt, kind: Kind) -> Screen:
    view, tr = scene.view, scene.tr
    plays = likeliest([p for p in view.plays() if _group(p) is kind], view.hand, _OF_ONE_KIND)
    tabs = [
        scene.button(
            tr(f"tichu-chat-kind-{other}"),
            prompt,
            "more",
            other,
            style="primary" if other is kind else None,
        )
        for other in dict.fromkeys(map(_group, view.plays()))
    ]
    rows = [*packed(play_keys(scene, plays)), *in_rows(tabs if view.top is None else (), 3)]
    return Screen(bold(tr(f"tichu-chat-kind-{kind}")), rows)


def selection(scene: TichuScene, cards: Cards) -> str:
    """The picked cards, and what they make if they may be played."""
    shown = cards_label(cards, scene.tr)
    try:
        return f"{shown} ({play_name(drafts.playable(scene.view, cards)[0], scene.tr)})"
    except Illegal:
        return shown or scene.tr("tichu-chat-none-picked")


def _picker(scene: TichuScene, prompt: Prompt) -> Screen:
    tr = scene.tr
    cards = tuple(sorted(drafts.picked(scene.view, drafts.picks(scene))))
    text = lines(bold(tr("tichu-chat-picking")), selection(scene, cards))
    send = scene.button(tr("tichu-chat-play-picked"), prompt, "send", style="success")
    return Screen(text, [*card_keys(scene, prompt), [send]])


def _phoenix(scene: TichuScene, cards: Cards) -> Screen:
    keys = [
        play_button(scene, short_label(play, scene.tr), play)
        for play in reversed(drafts.playable(scene.view, cards))
    ]
    return Screen(bold(scene.tr("tichu-chat-phoenix", sign=card_sign(PHOENIX))), packed(keys))


def _wish(scene: TichuScene, play: Play) -> Screen:
    tr = scene.tr
    ranks = in_rows((play_button(scene, rank_label(rank), play, rank) for rank in RANKS), 7)
    question = tr("tichu-chat-wish-for", play=short_label(play, tr))
    return Screen(bold(question), [*ranks, [play_button(scene, tr("tichu-chat-no-wish"), play, 0)]])


def _dog(scene: TichuScene, play: Play) -> Screen:
    view, tr = scene.view, scene.tr
    rows = [
        [play_button(scene, seat_line(view, partner, tr).striptags(), play, partner)]
        for partner in view.partners
    ]
    return Screen(bold(tr("tichu-chat-dog-to")), rows)
