"""What a game's screens are given, and what they give back."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Self, TypeVar

from markupsafe import Markup

from core.games import Event, Move, Options, Prompt, Refusal, Seat, View
from core.tables.public.views import Draft as Draft
from core.text import Translator
from telegram_bot.screens.parts import Button, Screen, Style

V = TypeVar("V", bound=View)

_CALLBACK_DATA = re.compile(r"m:([0-9]{1,9}):([^:]+):([!-~][ -~]*)")
_IDLE = "c:turn #"


class CallbackData(NamedTuple):
    """What a game's button meant, at which table, and to which question. At most 64 bytes."""

    table: int
    prompt: Prompt
    words: tuple[str, ...]

    @classmethod
    def parse(cls, data: str) -> Self:
        match = _CALLBACK_DATA.fullmatch(data)
        if not (match and (prompt := Prompt.parse(match[2]))):
            raise Refusal("button-unknown")
        return cls(int(match[1]), prompt, tuple(match[3].split()))

    def __str__(self) -> str:
        return f"m:{self.table}:{self.prompt}:{' '.join(self.words)}"


@dataclass(frozen=True)
class ScreenContext(Generic[V]):
    """All that a screen may depend on."""

    table: int
    view: V
    tr: Translator
    draft: Draft | None = None
    presets: Mapping[str, str] = field(default_factory=dict)
    """The seat's presets, such as a pass in advance."""
    last_call: bool = False
    """The clock is about to run out."""
    last_move: int = 0
    """Events with a higher `move` are new to the reader."""
    computers: frozenset[Seat] = frozenset()
    """The seats that a computer is playing now, stand-ins too."""
    slow: bool = False
    """The pace is not live, so nobody is watching the chat."""
    display: Options = field(default_factory=dict)
    """The game's display options, as this table has them."""
    places: Sequence[int] = ()
    """Once the table has stopped: for each team, how many did better. Conceders come last."""

    def button(
        self, label: str, prompt: Prompt, *words: object, style: Style | None = None
    ) -> Button:
        callback = CallbackData(self.table, prompt, tuple(map(str, words)))
        return Button(label, str(callback), style=style)

    def idle(self, label: str, *why: object) -> Button:
        """A button that keeps another's place, and only says whose turn it is.

        With `why`, a name and a value, it says the message `GAME-idle-NAME` instead.
        """
        return Button(label, " ".join([f"{_IDLE}{self.table}", *map(str, why)]))


def is_idle(button: Button) -> bool:
    return button.data.startswith(_IDLE)


@dataclass(frozen=True)
class TapResult:
    """What a tap comes to. If the rules refuse its move, none of it happens."""

    move: Move | None = None
    draft: Draft | None = None
    """The draft from now on."""
    presets: Mapping[str, str] = field(default_factory=dict)
    """Presets to set at this table."""
    preferences: Mapping[str, str] = field(default_factory=dict)
    """Presets to set here and at the player's later tables."""
    toast: str = ""


@dataclass
class GameScreens(Generic[V]):
    """One game in the chat. The table's title, clock, links and menu are added around it."""

    board: Callable[[ScreenContext[V]], Screen]
    """The group's board, from the public view."""
    hand: Callable[[ScreenContext[V]], Screen]
    """A player's private screen: enough to play without the board."""
    peek: Callable[[ScreenContext[V]], str] | None
    """A player's secrets in a pop-up of at most 200 characters; `None` if there are none."""
    news: Callable[[ScreenContext[V], Event], Markup] | None
    """One of the view's `news`, as a message of its own; `None` if none is worth a message."""
    standings: Callable[[ScreenContext[V]], Markup]
    """The scoring with its sums, of a game that is over or was ended early."""
    tap: Callable[[ScreenContext[V], CallbackData], TapResult]
    """React to a button whose prompt is open, or raise a `Refusal`. Its words may be forged."""
    typed: Callable[[ScreenContext[V], str], Sequence[Button]]
    """The buttons that typed text could stand for, or a `Refusal`. Each label says the whole move
    ("Bid 120 for the cow"). A lone one is pressed for the player; of several, they are asked."""
    log: Callable[[ScreenContext[V]], Iterable[str]] = lambda _: ()
    """All that the view has witnessed, oldest first. No entry is split between two messages."""
