"""A seat's views of the last few moves, for a client that shows them one by one."""

from cachetools import TTLCache

from core.clock import Clock
from core.games import Game, Move, View, new_game
from core.tables.model.table import Table

MOST_MOVES = 40
"""Somebody who has missed more is only shown how the table stands."""


class RecentViews:
    """Each reader has a replay that follows the game, so a view costs one move and not all."""

    def __init__(self, clock: Clock) -> None:
        self._games = TTLCache[tuple[int, int], Game[View]](1000, ttl=600, timer=clock.now)

    def views(self, table: Table, person: int, after: int) -> list[View]:
        """After each move since move `after`, but for the latest. No view is given twice."""
        seat, key = table.seated(person), (table.id, person)
        if not table.game or len(table.moves) - after > MOST_MOVES:
            return []
        game = self._games.get(key) or new_game(
            table.name, len(table.seats), table.settings.options
        )
        self._games[key], views = game, []
        for move in table.moves[game.moves : -1]:
            game.apply(Move.parse(move))
            if game.moves > after:
                views.append(game.view(seat))
        return views
