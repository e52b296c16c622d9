"""How buttons and drafts spell cards, and the moves that are made in several taps.

A draft's first word says what is open: `pick PLACE...` (cards by their place in the hand),
`sure PLACE...` (a call to confirm, with the picks of an exchange that it interrupts), `more KIND`,
`phoenix CARDS`, or `then CARDS PHOENIX` (the wish, or the Dog's partner).
"""

from collections.abc import Iterable, Sequence

from core.games import Illegal, Prompt, Refusal
from core.games.tichu import TichuView
from core.games.tichu.cards import DECK, Card, Cards, lacking
from core.games.tichu.combinations import Play, readings
from core.games.tichu.plays import check
from core.games.tichu.tricks import RoundStage
from telegram_bot.screens.parts import Button, Style
from telegram_bot.screens.protocol import Draft, ScreenContext

TichuContext = ScreenContext[TichuView]
EMPTY = "-"

# One character a card, so that the longest play fits a button's 64 bytes.
_CARDS = {chr(ord("0") + card): card for card in DECK}


def spell(cards: Iterable[Card]) -> str:
    return "".join(chr(ord("0") + card) for card in cards)


def read_cards(word: str) -> Cards:
    if not set(word) <= _CARDS.keys():
        raise Refusal("button-unknown")
    return tuple(sorted(_CARDS[character] for character in word))


def read_number(word: str, below: int) -> int:
    if not (word.isdecimal() and int(word) < below):
        raise Refusal("button-unknown")
    return int(word)


def drafted(ctx: TichuContext, prompt: Prompt | None) -> tuple[str, ...]:
    """The draft's words, if it answers this prompt."""
    return ctx.draft.words if ctx.draft and ctx.draft.prompt == prompt else ()


def picks(ctx: TichuContext) -> list[int | None]:
    """The places of the picked cards; in the exchange, a place or `None` for each recipient."""
    if _is_exchanging(ctx.view):
        so_far = ctx.draft.words[1:] if ctx.draft else ()
        places = so_far or (EMPTY,) * len(ctx.view.recipients)
    else:
        words = drafted(ctx, ctx.view.question)
        places = words[1:] if words[:1] == ("pick",) else ()
    return [None if place == EMPTY else int(place) for place in places]


def picks_draft(prompt: Prompt, places: Iterable[int | None]) -> Draft:
    return Draft(prompt, ("pick", *(EMPTY if place is None else str(place) for place in places)))


def exchange_so_far(ctx: TichuContext) -> Draft | None:
    """What a call, made or taken back, must not undo."""
    question = ctx.view.question
    return picks_draft(question, picks(ctx)) if question and _is_exchanging(ctx.view) else None


def _is_exchanging(view: TichuView) -> bool:
    return view.stage is RoundStage.EXCHANGE and view.question is not None


def picked(view: TichuView, places: Sequence[int | None]) -> tuple[Card, ...]:
    return tuple(view.hand[place] for place in places if place is not None)


def playable(view: TichuView, cards: Cards) -> list[Play]:
    """The legal readings of some cards, highest first; or why the highest is refused."""
    if (card := lacking(view.hand, cards)) is not None:
        raise Illegal("tichu-not-held", card=card)
    allowed, refusals = [], []
    for play in readings(cards, view.top):
        try:
            check(play, view.hand, view.top, view.wish, in_turn=view.in_turn)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            allowed.append(play)
    if not allowed:
        raise refusals[0] if refusals else Illegal("tichu-no-combination")
    return allowed


def half_played(ctx: TichuContext) -> Play | None:
    """The play that waits for its wish, or for the Dog's partner."""
    match drafted(ctx, ctx.view.question):
        case "then", cards, phoenix:
            plays = playable(ctx.view, read_cards(cards))
            return next(play for play in plays if play.phoenix == int(phoenix))
    return None


def play_button(
    ctx: TichuContext, label: str, play: Play, *then: int, style: Style | None = None
) -> Button:
    """A bomb on a trick is good for that whole trick, and no other; the rest, for this turn."""
    prompt = (play.bomb and ctx.view.chance("trick")) or ctx.view.question
    assert prompt
    return ctx.button(label, prompt, "play", spell(play.cards), play.phoenix, *then, style=style)
