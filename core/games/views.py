"""What a seat, or the public, may know of a game."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Self

from msgspec import Struct

from core.games.moves import Move, Seat

_PROMPT = re.compile(r"([a-z]+)([0-9]{1,7})([A-Za-z]{2}|)")


class Event(Struct, frozen=True, tag=True, tag_field="event"):
    """Something that happened. Each game subclasses it."""

    move: int
    """How many moves had been made once it had happened."""


def best_of_each_kind(moments: Iterable[tuple[float, Event]]) -> list[Event]:
    """Of events with their weights, the weightiest of each class, best first."""
    best: dict[type[Event], Event] = {}
    for _, event in sorted(moments, key=lambda moment: -moment[0]):
        best.setdefault(type(event), event)
    return list(best.values())


class History:
    """A game's events, each with its audience."""

    def __init__(self) -> None:
        self._entries: list[tuple[Event | None, Event | None, Collection[Seat]]] = []

    def __deepcopy__(self, memo: dict[int, object]) -> "History":
        """Entries never change, so copies share them."""
        twin = History()
        twin._entries = list(self._entries)
        return twin

    def tell(
        self, public: Event | None, secret: Event | None = None, to: Collection[Seat] = ()
    ) -> None:
        """Everyone learns `public`, except the seats `to`, who learn `secret` in its place."""
        self._entries.append((public, secret, to))

    def seen_by(self, seat: Seat | None) -> tuple[Event, ...]:
        seen = (secret if seat in to else public for public, secret, to in self._entries)
        return tuple(event for event in seen if event)

    def cards_up(self) -> tuple[Event, ...]:
        return tuple(event for public, secret, _ in self._entries if (event := secret or public))


class Prompt(NamedTuple):
    """One question, for as long as it is open. Other seats' answers do not change it."""

    kind: str
    """A short lower-case word."""
    since: int
    """How many moves had been made when it was put."""
    stamp: str = ""
    """Two letters that a table adds once its game may have been taken back to a backup."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """As buttons and requests name it.

        >>> Prompt.parse("bid40"), str(Prompt("play", 7))
        (Prompt(kind='bid', since=40, stamp=''), 'play7')
        """
        match = _PROMPT.fullmatch(text)
        return cls(match[1], int(match[2]), match[3]) if match else None

    def __str__(self) -> str:
        return f"{self.kind}{self.since}{self.stamp}"


class View(Struct, frozen=True, kw_only=True):
    """What one seat, or the public, may know. Each game subclasses it, field by field.

    >>> from random import Random
    >>> from core import new_game
    >>> game = new_game("tichu", seats=4)
    >>> _ = game.apply(game.deal(Random(1)))
    >>> view = game.view(2)
    >>> view.question.kind, [str(move) for move in view.choices()]
    ('draw', ['2 draw', '2 grand'])
    """

    seat: Seat | None
    """Whose view it is; `None` for the public, and with all cards up."""
    moves: int
    over: bool
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    asked: dict[Seat, Prompt]
    """The seats that the game is waiting for, lowest first, and each one's question."""
    chances: tuple[Prompt, ...]
    """What may be answered unasked or out of turn. Like `asked`, the same in every view."""
    events: tuple[Event, ...]
    """What this seat has witnessed since the last deal."""
    news: tuple[Event, ...]
    """The whole game's public milestones, each worth a notification. It only ever grows."""

    @property
    def question(self) -> Prompt | None:
        """What this seat is being waited for to answer."""
        return None if self.seat is None else self.asked.get(self.seat)

    @property
    def author(self) -> Seat | None:
        """In whose name this seat's moves are written."""
        return self.seat

    @property
    def can_interrupt(self) -> bool:
        """This seat has a move out of turn that a `Timer.WINDOW` is for, such as a bomb."""
        return False

    def is_open(self, prompt: Prompt) -> bool:
        return prompt == self.question or prompt in self.chances

    def choices(self) -> Sequence[Move]:
        """Legal moves of this seat now, the most harmless first.

        Where they are countless (bids, payments, an exchange), a few of every kind. A seat that
        is asked always has one.
        """
        return ()
