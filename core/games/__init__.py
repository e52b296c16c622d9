"""The games' rules. Each package here is a game, and exports its `RULES`, as each sheet does."""

from core.games.assessment import Assessment, MoveWarning
from core.games.errors import Illegal, Refusal, Unreadable
from core.games.moves import DEALER, Move, Seat
from core.games.options import Option, Options, Value, complete
from core.games.protocol import Countdown, Game, Rules, Timer
from core.games.registry import (
    GAMES,
    SHEET,
    SHEETS,
    game_played,
    has_package,
    is_sheet,
    new_game,
    package_of,
    plugged_in,
    rules_of,
)
from core.games.views import Event, History, Prompt, View

__all__ = [
    "DEALER",
    "GAMES",
    "SHEET",
    "SHEETS",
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
    "game_played",
    "has_package",
    "is_sheet",
    "new_game",
    "package_of",
    "plugged_in",
    "rules_of",
]
