"""Finds a player by name: one of the game's own, or one in a user's file."""

import sys
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from core.games import Refusal
from core.players import Player, players_of


def load_player(game: str, name: str) -> Player:
    """The player called `normal`, say, or `mine.py` (its `play`), or `mine.py:bold`."""
    stem, is_file, function = name.rpartition(".py")
    if not is_file:
        players = players_of(game)
        if name.lower() not in players:
            raise Refusal("arena-player-unknown", name=name, allowed=", ".join(players))
        return players[name.lower()]
    path, function = Path(f"{stem}.py"), function.removeprefix(":") or "play"
    player: Player | None = getattr(_load(path.resolve()), function, None)
    if not callable(player):
        raise Refusal("arena-function-missing", file=str(path), function=function)
    return player


@cache
def _load(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"player_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise Refusal("arena-file-broken", file=str(path), cause=cause) from error
    return module
