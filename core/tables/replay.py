"""A stored table for onlookers: as it stands, and as it stood after any move."""

from typing import Literal

from core.games import Game, Move, Seat, View, new_game
from core.records import Record
from core.storage.models import TableRow
from core.tables.store import load_table
from core.tables.table import Table
from core.tables.uptime import stored_downtime
from core.tables.views import Stage, TableView

CARDS_UP: Literal["all"] = "all"
Perspective = Seat | Literal["all"] | None
"""Whose secrets to show: one seat's, everyone's, or with `None` nobody's."""

_PLAYED_OUT = [Stage.FINISHED.value, Stage.ENDED.value]


class Replay:
    """Holds the whole game, but shows hidden cards only once the table has revealed them."""

    public: TableView
    """The table at the last `catch_up`, which must be called before anything else."""
    _table: Table

    def __init__(self, table_id: int) -> None:
        self._id = table_id
        self._earlier: Table | None = None
        self._played_out = False
        self._rewound: Game[View] | None = None

    async def catch_up(self) -> None:
        """Read what has changed. Two calls must not overlap."""
        downtime = await stored_downtime()
        # Ask the row: a table that fails to replay here may still be in play on a newer release.
        played_out = await TableRow.exists(id=self._id, stage__in=_PLAYED_OUT)
        if not (table := await load_table(self._id, self._earlier)):
            raise LookupError(f"no table {self._id} is stored")
        self._table = self._earlier = table
        self._played_out = played_out
        self.public = table.view(downtime=downtime)

    @property
    def moves(self) -> int:
        return len(self._table.moves)

    @property
    def record(self) -> Record | None:
        """Every move, once the game has stopped for good and unless it keeps its secrets."""
        return self._table.record() if self._played_out and self._table.settings.reveal else None

    def is_revealed(self, move: int) -> bool:
        """The secrets of the position after this many moves may be shown."""
        return self._table.revealed >= max(move, 1)

    def at(self, move: int, perspective: Perspective = None) -> View:
        """The game after this many moves. Where secrets are still kept, it is the public's view."""
        table, game = self._table, self._rewound
        if game is None or game.moves > move:
            game = self._rewound = new_game(table.name, len(table.seats), table.settings.options)
        for text in table.moves[game.moves : move]:
            game.apply(Move.parse(text))
        if not self.is_revealed(move):
            return game.view(None)
        return game.cards_up() if isinstance(perspective, str) else game.view(perspective)
