"""How buttons and drafts spell cards, and the moves that are made in several taps.

A draft lists what is open, each step with its words, and Back closes the latest: `more KIND`,
`pick PLACE...` (cards by their place in the hand), `then CARDS PHOENIX THEN` (a play to confirm,
with its wish or the Dog's partner), and `sure` (a call to confirm).
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from core.games import Move, Prompt, Refusal
from core.games.tichu import TichuView, assessment
from core.games.tichu.cards import DECK, Card, Cards
from core.games.tichu.combinations import Play
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import TRICK
from telegram_bot.screens.protocol import Draft, ScreenContext

TichuContext = ScreenContext[TichuView]
Steps = dict[str, tuple[str, ...]]
EMPTY = "-"

# One character a card, so that the longest play fits a button's 64 bytes.
_CARDS = {chr(ord("0") + card): card for card in DECK}
_STEPS = ("more", "pick", "then", "sure")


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


def steps(ctx: TichuContext) -> Steps:
    found: Steps = {}
    for word in ctx.draft.words if ctx.draft else ():
        if word in _STEPS:
            found[step := word] = ()
        else:
            found[step] += (word,)
    return found


def draft_of(
    prompt: Prompt, open_steps: Mapping[str, Sequence[object]], move: Move | str | None = None
) -> Draft | None:
    words = chain(*((step, *map(str, words)) for step, words in open_steps.items()))
    return Draft(prompt, tuple(words), str(move or "")) if open_steps else None


def with_call(ctx: TichuContext, prompt: Prompt, *, asking: bool) -> Draft | None:
    """The draft with the question of a call opened or closed. What was picked stays."""
    others = {step: words for step, words in steps(ctx).items() if step != "sure"}
    sure = {"sure": ()} if asking else {}
    if ctx.draft and others:
        return draft_of(ctx.draft.prompt, others | sure, ctx.draft.move)
    return draft_of(prompt, sure)


def picks(ctx: TichuContext) -> list[int | None]:
    """The places of the picked cards; in the exchange, a place or `None` for each recipient."""
    view, places = ctx.view, steps(ctx).get("pick", ())
    if view.stage is RoundStage.EXCHANGE:
        places = places or (EMPTY,) * len(view.recipients)
    elif not (ctx.draft and ctx.draft.prompt in (view.question, view.chance(TRICK))):
        places = ()
    return [None if place == EMPTY else int(place) for place in places]


def places_of(cards: Sequence[Card], hand: Cards) -> list[int]:
    """With two decks, a card's second copy lies beside its first."""
    return [hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards)]


def picked(view: TichuView, places: Sequence[int | None]) -> tuple[Card, ...]:
    return tuple(view.hand[place] for place in places if place is not None)


def prompt_for(view: TichuView, play: Play) -> Prompt:
    """On a screen, a legal play always has one."""
    prompt = assessment.prompt_for(view, play)
    assert prompt
    return prompt
