"""A seat's views of the last few moves, for a client that shows them one by one."""

from cachetools import TTLCache

from core.clock import Clock
from core.games import Game, Move, View, new_game
from core.tables.model.table import Table

MOST_MOVES = 40
"""Somebody who has missed more is shown only the milestones, such as each round's end."""


class RecentViews:
    """Each reader has a replay that follows the game, so a view costs one move and not all.

    The latest views are kept, since the reader may have a second device.
    """

    def __init__(self, clock: Clock) -> None:
        self._replays = TTLCache[tuple[int, int], tuple[Game[View], dict[int, View]]](
            1000, ttl=600, timer=clock.now
        )

    def views(self, table: Table, person: int, after: int) -> list[View]:
        """After each move since move `after`, but for the latest."""
        seat, key, latest = table.seated(person), (table.id, person), len(table.moves)
        if not table.game:
            return []
        milestones = {event.move for event in table.game.view(None).news}
        missed = range(after + 1, latest)
        wanted = missed if len(missed) < MOST_MOVES else sorted(filter(missed.count, milestones))
        game, views = self._replays.get(key, (None, {}))
        if not game or any(move <= game.moves and move not in views for move in wanted):
            game = new_game(table.name, len(table.seats), table.settings.options)
        for move in table.moves[game.moves : max(wanted, default=0)]:
            game.apply(Move.parse(move))
            if game.moves in wanted:
                views[game.moves] = table.stamped(game.view(seat))
        kept = {n: view for n, view in views.items() if n > latest - MOST_MOVES or n in milestones}
        self._replays[key] = game, kept
        return [views[move] for move in wanted]
