"""Games, computer players and tables, with no knowledge of Telegram or HTTP.

These few names are for scripting games and writing computer players, and every release keeps
them working. All else is internal.
"""

from core.games import Move, Refusal, View, new_game
from core.players import Decision, decide
from core.records import BadMove, Record, read_records

__all__ = [
    "BadMove",
    "Decision",
    "Move",
    "Record",
    "Refusal",
    "View",
    "decide",
    "new_game",
    "read_records",
]
