"""Works reviews out in the background. Each decision is a row, so a restart loses at most one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import LRUCache
from msgspec import json
from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from core.games import Refusal
from core.history.replay import Replay
from core.players.pool import WORKER_FAULTS, Run
from core.players.review import Position, positions, review
from core.storage.models import ReviewRow
from core.storage.transactions import OUTAGES, transact
from core.tables.public.menu import bar_to_review
from core.tables.public.seats import Player, holder_of

log = logging.getLogger(__name__)

Tell = Callable[[int, Player], Awaitable[None]]
"""Given a table, and a player who has been waiting for their part of its review."""

_KEPT_TABLES = 32
_TRANSIENT: tuple[type[Exception], ...] = (*WORKER_FAULTS, *OUTAGES)
_RETRY = 5


async def replay_of(table: int) -> Replay:
    replay = Replay(table)
    await replay.catch_up()
    return replay


def _decisions(replay: Replay) -> list[ReviewRow]:
    """A stand-in's move is not its player's decision."""
    table, record = replay.public, replay.revealed_record
    return [
        ReviewRow(table_id=table.id, move=each.move, seat=each.seat, round=each.round)
        for each in positions(record.game, record.steps(), record.moves)
        if each.move + 1 not in table.stand_in_moves
    ]


def _of(table: int, player: Player) -> QuerySet[ReviewRow]:
    spans = (Q(move__gte=span.start, move__lt=span.stop) for span in player.spans)
    return ReviewRow.filter(Q(*spans, join_type=Q.OR), table_id=table, seat=player.seat)


class Reviewer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._asked = asyncio.Event()
        self._replays = LRUCache[int, Replay](_KEPT_TABLES)
        self._queued = LRUCache[int, int](10_000)
        """By table, how many moves have been gone through, so that asking again is cheap."""
        self._last_table = 0

    async def ask(self, table: int, player: Player | None = None) -> bool:
        """Queue each revealed decision that is new. Returns whether `player` has to wait for any.

        If so, their decisions go first, and they are told once those are done.
        """
        replay = await replay_of(table)
        if reason := bar_to_review(replay.public):
            raise Refusal(reason)
        if not (revealed := len(replay.revealed_record.moves)):
            raise Refusal("review-too-early")
        rows = [] if self._queued.get(table) == revealed else _decisions(replay)
        waiting = 0

        async def write() -> None:
            nonlocal waiting
            await ReviewRow.bulk_create(rows, batch_size=500, ignore_conflicts=True)
            if player:
                waiting = await _of(table, player).filter(done=False).update(awaited=True)

        await transact(write)
        self._replays[table], self._queued[table] = replay, revealed
        self._asked.set()
        return bool(waiting)

    async def run(self, tell: Tell) -> None:
        """For as long as the bot runs. It begins with whatever the last run left undone."""
        while True:
            self._asked.clear()
            try:
                while row := await self._next():
                    await self._judge(row)
                    if player := await self._done_waiting(row):
                        await tell(row.table_id, player)
            except _TRANSIENT as error:
                log.warning("A review is held up: %r", error)
                await asyncio.sleep(_RETRY)
            else:
                self._replays.clear()
                await self._asked.wait()

    async def finish(self, table: int, report: Callable[[int, int], None]) -> None:
        """Judge one table's queued decisions now, reporting how many are done, and of how many."""
        rows = await ReviewRow.filter(table_id=table, done=False).order_by("move")
        for done, row in enumerate(rows):
            report(done, len(rows))
            await self._judge(row)

    async def _next(self) -> ReviewRow | None:
        """Those that somebody waits for come first, and tables take turns."""
        for awaited in True, False:
            rows = ReviewRow.filter(done=False, awaited=awaited).order_by("table_id", "move")
            later = rows.filter(table_id__gt=self._last_table)
            if row := await later.first() or await rows.first():
                self._last_table = row.table_id
                return row
        return None

    async def _judge(self, row: ReviewRow) -> None:
        try:
            verdict = await self._run(partial(review, await self._position(row)))
        except _TRANSIENT:
            raise
        except Exception:
            # It would fail again, so the review goes on without it.
            log.exception("Move %d of table %d cannot be reviewed", row.move, row.table_id)
            verdict = None
        text = json.encode(verdict).decode() if verdict else ""
        await transact(lambda: ReviewRow.filter(id=row.id).update(done=True, verdict=text))

    async def _position(self, row: ReviewRow) -> Position:
        replay = await self._replay(row.table_id)
        record = replay.revealed_record
        await replay.prepare(row.move)
        played, view = record.moves[row.move], replay.at(row.move, row.seat)
        return Position(record.game, row.move, row.round, row.seat, played, view)

    async def _replay(self, table: int) -> Replay:
        if not (replay := self._replays.get(table)):
            replay = self._replays[table] = await replay_of(table)
        return replay

    async def _done_waiting(self, row: ReviewRow) -> Player | None:
        """Whoever made this decision, if it was the last of those that they were waiting for."""
        if not await ReviewRow.exists(id=row.id, awaited=True):
            return None
        player = holder_of((await self._replay(row.table_id)).public.seats, row.seat, row.move)
        undone = _of(row.table_id, player).filter(awaited=True, done=False)
        return None if await undone.exists() else player
