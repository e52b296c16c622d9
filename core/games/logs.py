"""Games as other sites write them. A game that reads any has a module `logs`, with `read_logs`."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from core.games.errors import Refusal
from core.games.moves import Move
from core.games.registry import GAMES


class Remark(NamedTuple):
    """Something that was left out of a log, or on which it disagrees with the rules."""

    message: str
    details: Mapping[str, object]
    cause: Refusal | None = None


class Log(NamedTuple):
    """One game, as far as it is whole and legal."""

    line: int
    site: str
    players: tuple[str, ...]
    moves: tuple[Move, ...]
    remarks: tuple[Remark, ...]


LogReader = Callable[[str], Iterator[Log]]
"""Finds no games in text that is not of its kind."""


def log_readers() -> dict[str, LogReader]:
    modules = {game: f"core.games.{game}.logs" for game in GAMES}
    return {game: import_module(at).read_logs for game, at in modules.items() if find_spec(at)}
