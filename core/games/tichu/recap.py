"""What a player who follows the round would remember: its tricks, and the cards still out."""

from collections.abc import Iterable
from typing import NamedTuple

from core.games.tichu.cards import DOG, Cards, without
from core.games.tichu.events import Called, Gifted, Played, Took, WentOut
from core.games.tichu.view import TichuView
from core.games.views import Event

Step = Played | Called | WentOut | Took | Gifted


class Trick(NamedTuple):
    number: int
    """From 1. The Dog is a trick of its own."""
    steps: tuple[Step, ...]
    """In order, without the passes. A `Took` or a `Gifted` comes last."""


def recap(events: Iterable[Event], since: int = 0) -> list[Trick]:
    """A round's events after move `since`, by trick. A call between tricks opens the next."""
    tricks: dict[int, list[Step]] = {}
    number, ended_at = 1, None
    for event in events:
        if not isinstance(event, Step):
            continue
        if ended_at is not None and event.move > ended_at:
            number, ended_at = number + 1, None
        if event.move > since:
            tricks.setdefault(number, []).append(event)
        if isinstance(event, Took | Gifted) or (
            isinstance(event, Played) and DOG in event.play.cards
        ):
            ended_at = event.move
    return [Trick(number, tuple(steps)) for number, steps in tricks.items()]


def still_out(view: TichuView) -> Cards:
    """The cards that have not been played this round and are not in the viewer's own hand."""
    played = (card for e in view.events if isinstance(e, Played) for card in e.play.cards)
    return without(view.rules.deck(len(view.order)), (*played, *view.hand))
