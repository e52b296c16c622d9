"""Korean and English. Each game's package holds its messages and exports its `NARRATOR`."""

from collections.abc import Iterable
from typing import Any, Protocol

from core.games import Event, Illegal, Move, MoveWarning, Option, Refusal, Value, View, plugged_in
from core.text.moments import Moment
from core.text.translator import LANGUAGES, Translator, language_for

__all__ = [
    "LANGUAGES",
    "Narrator",
    "Translator",
    "choice_name",
    "explain",
    "language_for",
    "narrator_of",
]


class Narrator(Protocol):
    """Puts one game's happenings into plain text, for chats and pages alike."""

    def tell(self, event: Event, tr: Translator) -> str:
        """An event, a piece of news or a highlight, with people named by `tr.at(event.move)`."""

    def phrase(self, move: Move, tr: Translator, view: View | None = None) -> str:
        """A seat's move as advice: "Bid 60". The seat's view lets it say more."""

    def moments(self, view: Any, tr: Translator, since: int) -> Iterable[Moment]:
        """What a table announces of the view's last few moves, after move `since`."""

    def explain(self, why: Illegal | MoveWarning, tr: Translator) -> str:
        """Why a move is refused, or asked about."""


def narrator_of(game: str) -> Narrator:
    narrator: Narrator = plugged_in("core.text", game, "NARRATOR")
    return narrator


def explain(refusal: Refusal, tr: Translator, game: str | None = None) -> str:
    """Why not, in words; in the game's own, where its rules refused."""
    if game and isinstance(refusal, Illegal):
        return narrator_of(game).explain(refusal, tr)
    return tr(refusal.reason, **refusal.details)


def choice_name(owner: str, option: Option, value: Value, tr: Translator) -> str:
    """`owner` is the game whose option it is, or `table`."""
    key = f"{owner}-option-{option.name}"
    if option.numbers:
        return tr(f"{key}-number", value=value)
    return tr(f"{key}-{str(value).lower()}")
