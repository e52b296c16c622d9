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

GAMES = tuple(module.name for module in iter_modules([str(Path(__file__).parent)]) if module.ispkg)


@cache
def plugged_in(layer: str, game: str, name: str) -> Any:
    """What the package `layer.game` exports as `name`."""
    if game not in GAMES:
        raise Unreadable("game-unknown", game=game[:40], allowed=", ".join(GAMES))
    return getattr(import_module(f"{layer}.{game}"), name)


@cache
def has_package(layer: str, game: str) -> bool:
    """For the layers that a game may do without: computer players, and the Mini App."""
    return game in GAMES and find_spec(f"{layer}.{game}") is not None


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
