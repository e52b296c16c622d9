"""Moves as people type them: `88`, `10 j q k a`, `봉황 8`, `pass`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from core.games import Illegal, Move, Prompt, Refusal
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, DRAGON, MAH_JONG, PHOENIX, RANKS, Card, Cards, rank_of
from core.games.tichu.combinations import Play
from core.games.tichu.plays import possible, spare_first
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import CALL
from core.text import Translator
from core.text.tichu import NARRATOR
from core.text.tichu.labels import SUIT_SIGNS, card_label, cards_label, play_label, rank_label
from telegram_bot.screens.parts import Button
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext, play_button


def _meanings(words: dict[int, str]) -> dict[str, int]:
    return {word: callback for callback, spellings in words.items() for word in spellings.split()}


_RANKS = _meanings(
    {rank: rank_label(rank).lower() for rank in RANKS}
    | {
        10: "10 t",
        rank_of(MAH_JONG): "1 mahjong mah 참새 마작 새 🐦",
        rank_of(DOG): "dog 개 멍멍이 🐶",
        rank_of(PHOENIX): "phoenix phx 봉황 봉 🔥",
        rank_of(DRAGON): "dragon drg 용 🐉",
    }
)
_SUITS = _meanings(dict(enumerate(("jade 옥 💚", "sword 검 🗡", "pagoda 탑 🏯", "star 별 ⭐"))))
_CARD = re.compile(f"({'|'.join(_SUITS)})?({'|'.join(sorted(_RANKS, key=len, reverse=True))})")
_FILLER = re.compile(r"[\s,.+/!·\ufe0f]")
_WISH = re.compile("wish(?:for)?|소원")
_VERBS = {
    "pass": ("pass", "p", "패스", "패쓰", unicodedata.normalize("NFKC", "ㅍㅅ")),
    "draw": ("draw", "take", "받기"),
    "grand": ("grand", "grandtichu", "라지", "라지티츄", "라티"),
    "tichu": ("tichu", "티츄", "스몰", "스몰티츄", "스티"),
    "bomb": ("bomb", "폭탄", "💣"),
}


class _Named(NamedTuple):
    rank: int
    suit: int | None


def typed(ctx: TichuContext, text: str) -> Sequence[Button]:
    view, prompt = ctx.view, ctx.view.question
    words = _FILLER.sub("", unicodedata.normalize("NFKC", text).lower())
    if verb := next((verb for verb, spellings in _VERBS.items() if words in spellings), None):
        return _verb(ctx, verb)
    if prompt and view.stage is RoundStage.GIFT:
        return _gifts(ctx, prompt, text.strip())
    cards, *wish = (_read(part) for part in _WISH.split(words, maxsplit=1))
    if prompt and view.stage is RoundStage.EXCHANGE and cards:
        return [_give(ctx, prompt, _held(ctx, cards))]
    if (wishing := _awaiting_wish(ctx)) and len(cards) + len(wish) == 1:
        return _plays(ctx, wishing, wish or [cards])
    if not cards:
        raise Refusal("tichu-chat-unread")
    if view.stage not in (RoundStage.PLAY, RoundStage.WINDOW):
        raise Illegal("tichu-no-play-due")
    return _plays(ctx, _readings(view, cards, _held(ctx, cards)), wish)


def _read(words: str) -> list[_Named]:
    if _CARD.sub("", words):
        raise Refusal("tichu-chat-unread")
    return [_Named(_RANKS[rank], _SUITS.get(suit)) for suit, rank in _CARD.findall(words)]


def _label(named: _Named, tr: Translator) -> str:
    if named.rank not in RANKS:
        return card_label(4 * named.rank, tr)
    return ("" if named.suit is None else SUIT_SIGNS[named.suit]) + rank_label(named.rank)


def _awaiting_wish(ctx: TichuContext) -> list[Play]:
    play = drafts.half_played(ctx)
    return [play] if play and MAH_JONG in play.cards else []


def _held(ctx: TichuContext, named: Sequence[_Named]) -> list[Card]:
    """The cards meant, in the order typed. Where no suit is named, bombs are spared."""
    left, found = spare_first(ctx.view.hand), {}
    for place, (rank, suit) in sorted(enumerate(named), key=lambda both: both[1].suit is None):
        card = next((c for c in left if rank_of(c) == rank and suit in (None, c % 4)), None)
        if card is None:
            raise Refusal("tichu-chat-too-few", card=_label(named[place], ctx.tr))
        left.remove(card)
        found[place] = card
    return [found[place] for place in range(len(named))]


def _readings(view: TichuView, named: Sequence[_Named], held: Sequence[Card]) -> list[Play]:
    """Every legal play that was meant. Ranks alone can be a straight and a straight flush too."""
    ways: list[Cards] = []
    if all(suit is None for _, suit in named):
        ranks = sorted(rank for rank, _ in named)
        ways = [p.cards for p in possible(view.hand) if [*map(rank_of, p.cards)] == ranks]
    plays, refusals = [], []
    for cards in dict.fromkeys(ways or [tuple(sorted(held))]):
        try:
            plays += drafts.playable(view, cards)
        except Illegal as refusal:
            refusals.append(refusal)
    if not plays:
        raise refusals[-1]
    return plays


def _plays(
    ctx: TichuContext, plays: Sequence[Play], wish: Sequence[Sequence[_Named]] = ()
) -> list[Button]:
    ranks = [named.rank for part in wish for named in part]
    if wish and not (len(ranks) == 1 and ranks[0] in RANKS):
        raise Refusal("tichu-chat-wish-unread")
    if wish and MAH_JONG not in plays[0].cards:
        raise Illegal("tichu-wish-needs-mah-jong")
    key, tr = "tichu-move-play-wish" if wish else "tichu-move-play", ctx.tr
    wished = "".join(map(rank_label, ranks))
    return [
        play_button(ctx, tr(key, what=play_label(play, tr), wish=wished), play, *ranks)
        for play in plays
    ]


def _give(ctx: TichuContext, prompt: Prompt, cards: Sequence[Card]) -> Button:
    """Typing fills in the exchange, which is still to be confirmed."""
    view = ctx.view
    if len(cards) != len(view.recipients):
        raise Illegal("tichu-give-count", count=len(view.recipients))
    places = [view.hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards)]
    label = ctx.tr("tichu-move-give", cards=cards_label(cards, ctx.tr))
    return ctx.button(label, prompt, "pick", *places)


def _gifts(ctx: TichuContext, prompt: Prompt, name: str) -> list[Button]:
    tr = ctx.tr
    begun = re.compile(rf"(?<!\w){re.escape(name)}", re.IGNORECASE)
    named = [to for to in ctx.view.opponents if begun.search(tr.names[to])]
    return [
        ctx.button(tr("tichu-move-gift", to=tr.names[to]), prompt, "gift", to)
        for to in named or ctx.view.opponents
    ]


def _verb(ctx: TichuContext, verb: str) -> list[Button]:
    view = ctx.view
    if verb == "bomb":
        if bombs := [play for play in view.plays() if play.bomb]:
            return _plays(ctx, bombs)
        raise Refusal("tichu-chat-no-bomb")
    drawing = view.question if view.stage is RoundStage.DRAW else None
    calling = view.chance(CALL) if view.seat in view.callers else None
    prompt, word, why_not = {
        "pass": (view.question if view.in_turn else None, "pass", "tichu-out-of-turn"),
        "draw": (drawing, "draw", "tichu-already-drawn"),
        "grand": (drawing, "sure", "tichu-chat-no-grand"),
        "tichu": (calling, "sure", "tichu-call-early" if drawing else "tichu-chat-no-tichu"),
    }[verb]
    if not prompt:
        raise Refusal("tichu-no-calls" if word == "sure" and view.rounds else why_not)
    return [ctx.button(NARRATOR.phrase(Move(view.seat, verb), ctx.tr), prompt, word)]
