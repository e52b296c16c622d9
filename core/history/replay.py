"""A stored table for onlookers: as it stands, and as it stood after any move."""

import asyncio
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise
from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from core.games import Game, Move, Seat, View, new_game
from core.history.stored_review import Review, stored_review
from core.records import Record
from core.storage.models import TableRow
from core.tables.model.table import Table
from core.tables.public.views import Stage, TableView
from core.tables.saving.play_time import stored_downtime
from core.tables.saving.rows import load_table

CARDS_UP: Literal["all"] = "all"
Perspective = Seat | Literal["all"] | None
"""Whose secrets to show: one seat's, everyone's, or with `None` nobody's."""

_STRIDE = 50
_PLAYED_OUT = [Stage.FINISHED.value, Stage.ENDED.value]


class Replay:
    """Holds the whole game, but shows hidden cards only once the table has revealed them."""

    public: TableView
    """The table at the last `catch_up`, which must be called before anything else."""
    review: Review | None = None
    _table: Table

    def __init__(self, table_id: int) -> None:
        self._id = table_id
        self._earlier: Table | None = None
        self._source: object = None
        """What `public` was made from."""
        self._played_out, self._reading = False, asyncio.Lock()
        self._checkpoints: list[Game[View]] = []
        """The game after every `_STRIDE` moves, as far as it has been visited."""

    async def catch_up(self) -> None:
        """Read what has changed."""
        async with self._reading:
            await self._read()

    async def _read(self) -> None:
        downtime = await stored_downtime()
        # Ask the row: a table that fails to replay here may still be in play on a newer release.
        played_out = await TableRow.exists(id=self._id, stage__in=_PLAYED_OUT)
        if not (table := await load_table(self._id, self._earlier)):
            raise LookupError(f"no table {self._id} is stored")
        self._table = self._earlier = table
        self._played_out = played_out
        # A stopped game's view has its story, which takes the whole game to tell.
        if (source := (table, len(table.moves), downtime)) != self._source:
            self.public, self._source = table.view(downtime=downtime), source
        self.review = await stored_review(self._id, table.revealed)

    @property
    def moves(self) -> int:
        return len(self._table.moves)

    @property
    def record(self) -> Record | None:
        """Every move, once the game has stopped for good and unless it keeps its secrets."""
        return self._table.record() if self._played_out and self._table.settings.reveal else None

    @property
    def revealed_record(self) -> Record:
        """The moves whose secrets are out."""
        record = self._table.record()
        return replace(record, moves=record.moves[: self._table.revealed], conceded=UNSET)

    @property
    def revealed_rounds(self) -> list[range]:
        """The moves of each. The last is unfinished where the game was ended in mid-round."""
        view, revealed = self.public.view, self._table.revealed
        ends = [event.move for event in view.news if event.move < revealed] if view else []
        return [range(*span) for span in pairwise([0, *ends, revealed])] if revealed else []

    def steps(self, moves: range) -> Iterator[Game[View]]:
        """The game before each of these revealed moves: one object, changed in place."""
        assert self.is_revealed(moves.stop)
        game = self._game_at(moves.start)
        for text in self._table.moves[moves.start : moves.stop]:
            yield game
            game.apply(Move.parse(text))

    def is_revealed(self, move: int) -> bool:
        """The secrets of the position after this many moves may be shown."""
        return self._table.revealed >= max(move, 1)

    async def prepare(self, move: int) -> None:
        """Make `at` quick up to this move, letting other tasks run meanwhile."""
        while len(self._checkpoints) <= move // _STRIDE:
            self._checkpoints.append(self._game_at(len(self._checkpoints) * _STRIDE))
            await asyncio.sleep(0)

    def at(self, move: int, perspective: Perspective = None) -> View:
        """The game after this many moves. Where secrets are still kept, it is the public's view."""
        game = self._game_at(move)
        if not self.is_revealed(move):
            return game.view(None)
        return game.cards_up() if isinstance(perspective, str) else game.view(perspective)

    def _game_at(self, move: int) -> Game[View]:
        table = self._table
        if passed := self._checkpoints[: move // _STRIDE + 1]:
            game = deepcopy(passed[-1])
        else:
            game = new_game(table.name, len(table.seats), table.settings.options)
        for text in table.moves[game.moves : move]:
            game.apply(Move.parse(text))
        return game
