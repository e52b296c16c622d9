"""Works reviews out in the background. Each decision is a row, so a restart loses at most one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import LRUCache
from msgspec import json
from msgspec.structs import replace
from tortoise.expressions import Q
from tortoise.functions import Min
from tortoise.queryset import QuerySet

from core.games import Refusal
from core.history.replay import Replay
from core.history.stored_review import Review
from core.players.pool import WORKER_FAULTS, Run
from core.players.review import Position, positions, review
from core.storage.models import ReviewRow
from core.storage.transactions import OUTAGES, transact
from core.tables.public.menu import bar_to_review
from core.tables.public.seats import Player, holder_of

log = logging.getLogger(__name__)

Tell = Callable[[int, Player, int | None], Awaitable[None]]
"""Given a table, a player who has been waiting for their part of its review, and its round."""

MOST_TABLES = 5
"""One person can have so many tables in the queue."""
MOST_ASKERS = 16
"""So many people take turns at once, and later ones wait for a place."""
_KEPT_TABLES = 2 * MOST_ASKERS
"""Each asker has one table in work, so none of those is ever replayed twice."""
_TRANSIENT: tuple[type[Exception], ...] = (*WORKER_FAULTS, *OUTAGES)
_RETRY = 5


def in_round(replay: Replay, player: Player, number: int | None) -> Player:
    """With only their moves of that round, counted from 1. With `None`, all of them."""
    if number is None:
        return player
    if not 1 <= number <= len(rounds := replay.revealed_rounds):
        raise Refusal("review-no-round", round=number)
    moves = rounds[number - 1]
    spans = (range(max(s.start, moves.start), min(s.stop, moves.stop)) for s in player.spans)
    return replace(player, spans=tuple(spans))


async def _new_decisions(replay: Replay, queued: int, asker: int) -> list[ReviewRow]:
    """Of the rounds after the first `queued`. A stand-in's move is not its player's decision."""
    table, texts, rows = replay.public, replay.revealed_record.moves, []
    for number, moves in enumerate(replay.revealed_rounds[queued:], queued + 1):
        await replay.prepare(moves.stop)
        found = positions(table.game, replay.steps(moves), texts[moves.start : moves.stop])
        rows += [
            ReviewRow(table_id=table.id, move=move, seat=each.seat, round=number, asker=asker)
            for each in found
            if (move := moves[each.move]) + 1 not in table.stand_in_moves
        ]
        await asyncio.sleep(0)
    return rows


def _of(table: int, player: Player) -> QuerySet[ReviewRow]:
    spans = (Q(move__gte=span.start, move__lt=span.stop) for span in player.spans)
    return ReviewRow.filter(Q(*spans, join_type=Q.OR), table_id=table, seat=player.seat)


async def _require_room(asker: int, table: int) -> None:
    others = ReviewRow.filter(asker=asker, done=False, table_id__not=table)
    if asker and len(await others.distinct().values_list("table_id")) >= MOST_TABLES:
        raise Refusal("review-too-many", most=MOST_TABLES)


async def _one_each() -> list[ReviewRow]:
    """The oldest decision of each asker. While anybody waits for their own, only those count."""
    for awaited in True, False:
        rows = ReviewRow.filter(done=False, awaited=awaited).annotate(oldest=Min("id"))
        askers = rows.group_by("asker").order_by("oldest").limit(MOST_ASKERS)
        if ids := [row for _, row in await askers.values_list("asker", "oldest")]:
            return await ReviewRow.filter(id__in=ids).order_by("id")
    return []


class Reviewer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._asked = asyncio.Event()
        self._replays = LRUCache[int, Replay](_KEPT_TABLES)

    async def replay(self, table: int) -> Replay:
        """As it stands. Of a table that was looked at lately, only the new moves are read."""
        replay = self._replays.get(table) or Replay(table)
        await replay.catch_up()
        self._replays[table] = replay
        return replay

    async def ask(
        self, table: int, player: Player | None = None, asker: int = 0, round_: int | None = None
    ) -> bool:
        """Queue each revealed decision that is new. Returns whether `player` has to wait for any.

        If so, their decisions go first, and they are told once those are done. `round_` narrows
        that to one round's.
        """
        replay = await self.replay(table)
        if reason := bar_to_review(replay.public):
            raise Refusal(reason)
        if not replay.revealed_rounds:
            raise Refusal("review-too-early")
        player, so_far = player and in_round(replay, player, round_), replay.review or Review(())
        if so_far.pending or so_far.rounds < len(replay.revealed_rounds):
            await _require_room(asker, table)
        rows, waiting = await _new_decisions(replay, so_far.rounds, asker), 0

        async def write() -> None:
            nonlocal waiting
            await ReviewRow.bulk_create(rows, batch_size=500, ignore_conflicts=True)
            if player:
                own = _of(table, player).filter(done=False)
                waiting = await own.update(awaited=True, asker=asker, one_round=bool(round_))

        await transact(write)
        self._asked.set()
        return bool(waiting)

    async def run(self, tell: Tell) -> None:
        """For as long as the bot runs. It begins with whatever the last run left undone."""
        while True:
            self._asked.clear()
            try:
                rows = await _one_each()
                for row in rows:
                    await self._judge(row)
                    await self._tell_if_done(row, tell)
                    if self._asked.is_set() and not row.awaited:
                        break  # Somebody may now be waiting.
            except _TRANSIENT as error:
                log.warning("A review is held up: %r", error)
                await asyncio.sleep(_RETRY)
            else:
                if not rows:
                    await self._asked.wait()

    async def finish(self, table: int, report: Callable[[int, int], None]) -> None:
        """Judge one table's queued decisions now, reporting how many are done, and of how many."""
        rows = await ReviewRow.filter(table_id=table, done=False).order_by("move")
        for done, row in enumerate(rows):
            report(done, len(rows))
            await self._judge(row)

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
        return self._replays.get(table) or await self.replay(table)

    async def _tell_if_done(self, row: ReviewRow, tell: Tell) -> None:
        """Whoever made this decision, if it was the last of those that they were waiting for."""
        # Read afresh, since they may have asked while it was being judged.
        if not (asked := await ReviewRow.get_or_none(id=row.id, awaited=True)):
            return
        replay, round_ = await self._replay(row.table_id), row.round if asked.one_round else None
        player = holder_of(replay.public.seats, row.seat, row.move)
        own = _of(row.table_id, in_round(replay, player, round_))
        if not await own.filter(awaited=True, done=False).exists():
            await tell(row.table_id, player, round_)
