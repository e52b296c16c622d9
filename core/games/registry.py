"""Finds a game's package in each layer by the game's name."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from core.games.errors import Unreadable
from core.games.options import complete
from core.games.protocol import Game, Rules
from core.games.views import View

SHEET = "sheet"

_MODULES = list(iter_modules([str(Path(__file__).parent)]))
GAMES = tuple(module.name for module in _MODULES if module.ispkg)
"""The games that are dealt and refereed here."""
SHEETS = {game: m.name for game in GAMES for m in _MODULES if m.name == f"{game}_{SHEET}"}
"""By game, its score sheet for real cards."""


def is_sheet(game: str) -> bool:
    return game in SHEETS.values()


def game_played(game: str) -> str:
    """The game that a sheet scores, or else the game itself.

    >>> game_played("tichu_sheet"), game_played("tichu")
    ('tichu', 'tichu')
    """
    return game.removesuffix(f"_{SHEET}")


@cache
def package_of(layer: str, game: str) -> str | None:
    """The name of the game's package there. Sheets that have none of their own share one."""
    names = (game, SHEET) if is_sheet(game) else (game,) if game in GAMES else ()
    return next((name for name in names if find_spec(f"{layer}.{name}")), None)


@cache
def plugged_in(layer: str, game: str, name: str) -> Any:
    """What the game's package in that layer exports as `name`."""
    if not (package := package_of(layer, game)):
        allowed = ", ".join([*GAMES, *SHEETS.values()])
        raise Unreadable("game-unknown", game=game[:40], allowed=allowed)
    return getattr(import_module(f"{layer}.{package}"), name)


def has_package(layer: str, game: str) -> bool:
    """For the layers that a game may do without: computer players, and the Mini App."""
    return package_of(layer, game) is not None


def rules_of(game: str) -> Rules:
    rules: Rules = plugged_in("core.games", game, "RULES")
    return rules


def new_game(game: str, seats: int, options: Mapping[str, object] | None = None) -> Game[View]:
    """A game that is waiting for its first deal.

    >>> new_game(GAMES[0], 4).moves
    0
    """
    rules = rules_of(game)
    chosen = complete(rules.options, options or {})
    if seats not in (allowed := rules.seats(chosen)):
        reason = "seats-wrong" if len(allowed) > 1 else "seats-wrong-exactly"
        raise Unreadable(reason, seats=seats, least=allowed[0], most=allowed[-1])
    return rules.start(chosen, seats)
