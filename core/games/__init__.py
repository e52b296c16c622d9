"""The games' rules. Each package here is a game, and exports its `RULES`."""

from core.games.assessment import Assessment, MoveWarning
from core.games.errors import Illegal, Refusal, Unreadable
from core.games.moves import DEALER, Move, Seat
from core.games.options import Option, Options, Value, complete
from core.games.protocol import Countdown, Game, Rules, Timer
from core.games.registry import GAMES, has_package, new_game, plugged_in, rules_of
from core.games.views import Event, History, Prompt, View

__all__ = [
    "DEALER",
    "GAMES",
    "Assessment",
    "Countdown",
    "Event",
    "Game",
    "History",
    "Illegal",
    "Move",
    "MoveWarning",
    "Option",
    "Options",
    "Prompt",
    "Refusal",
    "Rules",
    "Seat",
    "Timer",
    "Unreadable",
    "Value",
    "View",
    "complete",
    "has_package",
    "new_game",
    "plugged_in",
    "rules_of",
]
