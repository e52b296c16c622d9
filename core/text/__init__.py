"""Korean and English. Each game's package holds its messages and exports its `NARRATOR`."""

from typing import Protocol

from core.games import Event, Illegal, Move, Option, Refusal, Value, plugged_in
from core.text.words import LANGUAGES, Voice, language_for

__all__ = [
    "LANGUAGES",
    "Narrator",
    "Voice",
    "choice_name",
    "explain",
    "language_for",
    "narrator_of",
]


class Narrator(Protocol):
    """Puts one game's happenings into plain text, for chats and pages alike."""

    def tell(self, event: Event, voice: Voice) -> str:
        """An event, a piece of news or a highlight."""

    def phrase(self, move: Move, voice: Voice) -> str:
        """A seat's move as advice: "Bid 60"."""

    def explain(self, illegal: Illegal, voice: Voice) -> str: ...


def narrator_of(game: str) -> Narrator:
    narrator: Narrator = plugged_in("core.text", game, "NARRATOR")
    return narrator


def explain(refusal: Refusal, voice: Voice, game: str | None = None) -> str:
    """Why not, in words; in the game's own, where its rules refused."""
    if game and isinstance(refusal, Illegal):
        return narrator_of(game).explain(refusal, voice)
    return voice(refusal.reason, **refusal.details)


def choice_name(owner: str, option: Option, value: Value, voice: Voice) -> str:
    """`owner` is the game whose option it is, or `table`."""
    key = f"{owner}-option-{option.name}"
    if option.numbers:
        return voice(f"{key}-number", value=value)
    return voice(f"{key}-{str(value).lower()}")
