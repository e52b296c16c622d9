"""Draws again the open tables whose screens cannot be trusted.

Those are the screens that missed a change, those of another release or another address, and
those whose deadline an outage has moved.
"""

import asyncio
import logging
from importlib.metadata import version
from typing import NamedTuple

from tortoise.expressions import F, Q

from core.storage.transactions import OUTAGES, transact
from core.tables.public.settings import Pace
from core.tables.public.views import Stage
from telegram_bot.delivery.message_store import MessageStore
from telegram_bot.models import RoomRow

log = logging.getLogger(__name__)

RELEASE = version("hanpan")
_LOOK_EVERY = 60
_REDRAW_GAP = 0.25
"""Between tables that are in no hurry. Redrawing them then takes about half of the budget."""


async def forget_screens() -> None:
    """The part of `Delivery.redraw` that needs only the database, and no running bot."""
    await transact(lambda: RoomRow.filter(done=False).update(drawn_with=""))


class _Room(NamedTuple):
    table: int
    drawn_with: str
    shown: int
    revision: int
    pace: str
    stage: str

    @property
    def is_live(self) -> bool:
        return self.pace == Pace.LIVE and self.stage == Stage.PLAYING


class Redrawer:
    def __init__(self, store: MessageStore) -> None:
        self._context, self._store, self._clock = store.context, store, store.context.tables.clock
        self.wake = asyncio.Event()
        self.busy = False
        self.starting = True
        """The screens that were owed at the start have yet to be looked for."""
        self.moved: set[Pace] = set()
        """The paces whose games in play show an old deadline."""

    @property
    def drawing_with(self) -> str:
        """All that a screen depends on besides its table."""
        links = self._context.links
        return f"{RELEASE} @{links.bot} {links.viewer}{' app' * links.mini_app}"

    async def run(self) -> None:
        while True:
            self.busy = True
            self.wake.clear()
            moved, self.moved = self.moved, set()
            try:
                await self._redraw_stale(moved)
            except OUTAGES:
                self.moved |= moved
                await asyncio.sleep(1)
            else:
                self.starting = self.busy = False
                await self._clock.wait(self.wake, self._clock.now() + _LOOK_EVERY)

    async def _redraw_stale(self, moved: set[Pace]) -> None:
        """Live games go first. The others, newest first, give way to all else that is sent."""
        for room in sorted(await self._stale(moved), key=lambda room: not room.is_live):
            owed = self.starting and room.shown < room.revision
            forget = owed or room.drawn_with != self.drawing_with
            loaded = self._store.loaded.get(room.table)
            in_hand = loaded and loaded.revision >= room.revision
            if in_hand and not forget and room.pace not in moved:
                continue
            if not room.is_live:
                await self._give_way()
            await self._redraw(room.table, forget=forget)

    async def _stale(self, moved: set[Pace]) -> list[_Room]:
        behind, foreign = Q(table__revision__gt=F("shown")), ~Q(drawn_with=self.drawing_with)
        late = Q(table__stage=Stage.PLAYING.value, table__pace__in=[pace.value for pace in moved])
        stale = RoomRow.filter(behind | foreign | late, done=False).order_by("-table_id")
        rows = await stale.values_list(
            "table_id", "drawn_with", "shown", "table__revision", "table__pace", "table__stage"
        )
        return [_Room(*row) for row in rows]

    async def _give_way(self) -> None:
        await self._clock.sleep(_REDRAW_GAP)
        while not self._context.queue.has_room:
            await self._clock.sleep(_REDRAW_GAP)

    async def _redraw(self, table: int, *, forget: bool) -> None:
        try:
            if forget and (messages := await self._store.of(table)):
                messages.forget(self.drawing_with)
            await self._context.tables.announce(table)
        except OUTAGES:
            raise
        except Exception:
            log.exception("The screens of table %d could not be brought back", table)
