"""An exchange as people type it: `2 k 3`, `Bo 2, Cy k, Di 3`, `k to Cy`, or a mix of those."""

from collections.abc import Sequence

from core.games import Illegal, Refusal, Seat
from core.text.tichu.labels import card_label, cards_label
from core.text.tichu.typed import Named, read
from telegram_bot.screens.parts import Button
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.typed_cards import in_hand, read_as

_Gift = tuple[Named, Seat | None]


def button(ctx: TichuContext, pieces: Sequence[str | Seat]) -> Button:
    """Typing fills in the exchange, which is still to be confirmed."""
    if len(recipients := {*ctx.view.recipients}) == 1:  # One name then goes with all the cards.
        pieces = [piece for piece in pieces if piece not in recipients]
    gifts = [gift for clause in _clauses(pieces) for gift in _gifts(clause)]
    if not gifts:
        raise Refusal("tichu-chat-unread")
    with read_as(ctx, [card for card, _ in gifts]):
        return _filled(ctx, gifts)


def _filled(ctx: TichuContext, gifts: Sequence[_Gift]) -> Button:
    view, tr, cards = ctx.view, ctx.tr, in_hand(ctx, [card for card, _ in gifts])
    places, named = drafts.places_of(cards, view.hand), [to for _, to in gifts]
    assert view.question
    if named == [None] and len(view.recipients) > 1:
        return ctx.button(card_label(cards[0], tr), view.question, "take", *places)
    if len(cards) > len(view.recipients) or (None in named and len(cards) < len(view.recipients)):
        raise Illegal("tichu-give-count", count=len(view.recipients))
    # Whoever is given nothing now keeps the card that was picked for them.
    picks = [None if place in places else place for place in drafts.picks(ctx)]
    free = dict(enumerate(view.recipients))
    for place, to in sorted(zip(places, named, strict=True), key=lambda gift: gift[1] is None):
        slot = next((slot for slot, seat in free.items() if to in (None, seat)), None)
        if slot is None:
            raise Refusal("tichu-chat-give-whom")
        picks[slot] = place
        del free[slot]
    label = tr("tichu-move-give", what=cards_label(drafts.picked(view, picks), tr))
    words = (drafts.EMPTY if place is None else place for place in picks)
    return ctx.button(label, view.question, "pick", *words)


def _clauses(pieces: Sequence[str | Seat]) -> list[list[Named | Seat]]:
    """Cards and names, as commas group them. With a name for every card, commas add nothing."""
    clauses: list[list[Named | Seat]] = [[]]
    for piece in pieces:
        if not isinstance(piece, str):
            clauses[-1].append(piece)
            continue
        first, *others = piece.split(",")
        clauses[-1] += read(first)[-1].cards
        clauses += [[*read(other)[-1].cards] for other in others]
    whole = [word for clause in clauses for word in clause]
    return [whole] if 2 * sum(isinstance(word, Named) for word in whole) == len(whole) else clauses


def _gifts(clause: Sequence[Named | Seat]) -> list[_Gift]:
    """A name goes with the card after it, or, if the clause ends with a name, the one before."""
    cards = [word for word in clause if isinstance(word, Named)]
    names = {n: word for n, word in enumerate(clause) if not isinstance(word, Named)}
    if len(names) == len(cards):
        return [*zip(cards, names.values(), strict=True)]
    side = -1 if 0 in names else 1 if len(clause) - 1 in names else 0
    gifts = [
        (word, names.get(n + side)) for n, word in enumerate(clause) if isinstance(word, Named)
    ]
    if sum(to is not None for _, to in gifts) < len(names):
        raise Refusal("tichu-chat-give-whom")
    return gifts
