"""What all score sheets say. Each game's sheet subclasses `SheetNarrator`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from core.games import Event, Illegal, Move, MoveWarning, Seat, View
from core.games.sheet import Corrected, Line, SheetView, Struck
from core.text.moments import Moment, Size
from core.text.translator import Translator


class Key(NamedTuple):
    """A button of a sheet's form."""

    label: str
    pick: str
    """The word that it adds to the draft. A second tap changes nothing."""
    chosen: bool = False
    about: str = ""
    """The name in the label, which a narrow button may shorten."""


Keys = Sequence[Sequence[Key]]


class Fields(NamedTuple):
    """A game's own part of the form."""

    keys: Keys
    """They never change places."""
    words: Sequence[str] = ()
    """The round in the sheet's notation, once nothing is left to pick."""
    question: str = ""
    answers: Keys = ()
    """They open above the keys, so the second half of a double tap finds no other button."""
    so_far: Sequence[str] = ()
    """What is picked, while that is not yet a round."""


def number(points: int, sign: str = "") -> str:
    """
    >>> number(-1200), number(65, "+"), number(0, "+")
    ('−1,200', '+65', '0')
    """
    return format(points, f"{sign if points else ''},").replace("-", "−")


class SheetNarrator(ABC):
    signs: Sequence[str] = ()
    """By team, what marks it in a chat."""
    prefix = "sheet"
    """Of the messages that tell its events."""

    @abstractmethod
    def describe(self, entry: Any, tr: Translator) -> Sequence[str]:
        """By team, where its points came from."""

    @abstractmethod
    def fields(self, view: SheetView, picks: Sequence[str], tr: Translator) -> Fields:
        """After these picks, oldest first. Words that are no picks of the game's are ignored."""

    @abstractmethod
    def picks_of(self, entry: Any) -> Iterable[str]:
        """The picks that give this round, for a correction to start from."""

    def team(self, view: SheetView, team: int, tr: Translator) -> str:
        names = " & ".join(tr.names[seat] for seat in view.teams[team])
        return " ".join([*self.signs[team : team + 1], names])

    def tell(self, event: Event, tr: Translator) -> str:
        assert isinstance(event, Line | Corrected | Struck)
        key = f"{self.prefix}-{type(event).__name__.lower()}"
        if isinstance(event, Struck):
            return tr(key, round=event.round)
        points = " : ".join(number(own, "+") for own in event.entry.points)
        return tr(key, round=event.round, points=points)

    def phrase(self, move: Move, tr: Translator, view: View | None = None) -> str:
        return str(move)

    def moments(self, view: SheetView, tr: Translator, since: int) -> Iterator[Moment]:
        for event in view.events[max(since, 0) :]:
            yield Moment(event.move, "round", Size.PLAIN)  # A banner would cover the sheet.

    def explain(self, why: Illegal | MoveWarning, tr: Translator) -> str:
        return tr(why.reason, **{name: self.word(name, v, tr) for name, v in why.details.items()})

    def word(self, name: str, fact: object, tr: Translator) -> object:
        """A detail of a refusal, as its message's argument."""
        return tr.names[fact] if name == "seat" and isinstance(fact, Seat) else fact
