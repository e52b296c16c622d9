"""Which cards of the hand some text means, and the plays that they make."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from core.games import Illegal, Refusal, Seat
from core.games.tichu import TichuView
from core.games.tichu.assessment import assess_play, playable
from core.games.tichu.cards import DOG, MAH_JONG, PHOENIX, RANKS, Card, rank_of, suit_of
from core.games.tichu.combinations import Play
from core.games.tichu.plays import bombs, possible, spare_first
from core.games.tichu.tricks import RoundStage
from core.text import Translator
from core.text.tichu.labels import SUIT_SIGNS, card_label, rank_label, short_label
from core.text.tichu.typed import Named, Typed, read
from core.text.typed import saying_how_read
from telegram_bot.screens.parts import Button
from telegram_bot.screens.tichu.confirming import held
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import play_button
from telegram_bot.screens.widths import with_name


def buttons(ctx: TichuContext, text: str, named: Sequence[Seat] = ()) -> list[Button]:
    """`named` are the players that the text named beside its cards."""
    view, readings = ctx.view, read(text)
    plain, asked = readings[-1], held(ctx)
    if asked and MAH_JONG in asked.play.cards and (wish := _only_a_wish(plain)) is not None:
        return [button(ctx, asked.play, wish)]
    if asked and DOG in asked.play.cards and not plain.cards and named:
        plain = readings[-1] = Typed((Named(rank_of(DOG)),))
    if not plain.cards:
        raise Refusal("tichu-chat-unread")
    if view.stage not in (RoundStage.PLAY, RoundStage.WINDOW):
        raise not_now(view)
    found, refusals = [], []
    for typed in readings:
        try:
            with read_as(ctx, typed.cards, typed.phoenix):
                found += _plays(ctx, typed, named)
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise Refusal("tichu-chat-phoenix-alone") if _is_lone_phoenix(view, plain) else refusals[0]
    return found


def read_as(
    ctx: TichuContext, cards: Sequence[Named], phoenix: int = 0
) -> AbstractContextManager[None]:
    wild = f"={rank_label(phoenix)}" if phoenix else ""
    labels = (_label(card, ctx.tr) + wild * (card.rank == rank_of(PHOENIX)) for card in cards[:20])
    return saying_how_read(" ".join(labels), ctx.tr, "tichu")


def _is_lone_phoenix(view: TichuView, typed: Typed) -> bool:
    """On a single, `🔥8` is no pair: its writer wants the Phoenix to count as an 8."""
    ranks = sorted(card.rank for card in typed.cards)
    may_play = any(play.cards == (PHOENIX,) for play in view.plays())
    return bool(view.top and may_play and ranks[1:] == [rank_of(PHOENIX)] and ranks[0] in RANKS)


def not_now(view: TichuView) -> Refusal:
    first = {RoundStage.DRAW: "draw", RoundStage.EXCHANGE: "give", RoundStage.GIFT: "gift"}
    if view.question:
        return Refusal(f"tichu-chat-{first[view.stage]}-first")
    return Illegal("tichu-no-play-due")


def button(ctx: TichuContext, play: Play, *then: int, verb: str = "play") -> Button:
    tr, what = ctx.tr, short_label(play, ctx.tr)
    if then and DOG in play.cards:
        to = tr.who(then[0])
        label = with_name(lambda name: tr("tichu-move-play-dog", what=what, to=name), to)
    elif any(then):
        label = tr("tichu-move-play-wish", what=what, wish=rank_label(then[0]))
    else:
        label = tr("tichu-move-play", what=what)
    return play_button(ctx, label, play, *then, verb=verb)


def _only_a_wish(typed: Typed) -> int | None:
    match typed:
        case Typed(()):
            return typed.wish
        case Typed((Named(rank, None),), wish=None) if rank in RANKS:
            return rank
    return None


def _plays(ctx: TichuContext, typed: Typed, named: Sequence[Seat]) -> list[Button]:
    view, plays = ctx.view, _legal(ctx, typed)
    then = []
    if typed.wish is not None:
        if MAH_JONG not in plays[0].cards:
            raise Illegal("tichu-wish-needs-mah-jong")
        then = [typed.wish]
    elif named:
        if DOG not in plays[0].cards or len(named) > 1 or named[0] not in view.partners:
            raise Illegal("tichu-dog-to-partner")
        then = [*named] if assess_play(view, plays[0]).to_choose else []
    # Whoever types 34567 may not have noticed that it is all one suit.
    unmarked = not typed.bomb and all(card.suit is None for card in typed.cards)
    surprise = unmarked and len(plays) == 1 and plays[0].bomb and len(typed.cards) > 4
    return [button(ctx, play, *then, verb="hold" if surprise else "play") for play in plays]


def _legal(ctx: TichuContext, typed: Typed) -> list[Play]:
    """Every legal play that was meant. Ranks alone can be a straight and a straight flush too."""
    view, cards = ctx.view, tuple(sorted(in_hand(ctx, typed.cards)))
    ranks, suits = [*map(rank_of, cards)], {card.suit for card in typed.cards} - {None}
    alike = bombs(view.hand) if typed.bomb else () if suits else possible(view.hand)
    ways = [
        play.cards
        for play in alike
        if [*map(rank_of, play.cards)] == ranks and suits <= {*map(suit_of, play.cards)}
    ]
    if typed.bomb and not ways:
        raise Refusal("tichu-chat-no-such-bomb")
    plays, refusals = [], []
    for way in dict.fromkeys(ways or [cards]):
        try:
            plays += [p for p in playable(view, way) if typed.phoenix in (0, p.phoenix)]
        except Illegal as refusal:
            refusals.append(refusal)
    if not plays:
        raise refusals[-1] if refusals else Illegal("tichu-too-low", top=view.top)
    return plays


def in_hand(ctx: TichuContext, named: Sequence[Named]) -> list[Card]:
    """The cards meant, in the order typed. Where no suit is named, bombs are spared."""
    left, found = spare_first(ctx.view.hand), {}
    for place, (rank, suit) in sorted(enumerate(named), key=lambda both: both[1].suit is None):
        card = next((c for c in left if rank_of(c) == rank and suit in (None, c % 4)), None)
        if card is None:
            raise Refusal("tichu-chat-too-few", card=_label(named[place], ctx.tr))
        left.remove(card)
        found[place] = card
    return [found[place] for place in range(len(named))]


def _label(named: Named, tr: Translator) -> str:
    if named.rank not in RANKS:
        return card_label(4 * named.rank, tr)
    return ("" if named.suit is None else SUIT_SIGNS[named.suit]) + rank_label(named.rank)
