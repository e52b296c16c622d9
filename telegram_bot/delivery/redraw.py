"""Draws again the open tables whose screens cannot be trusted.

Those are the screens that missed a change, and those of another release or another address.
"""

import asyncio
import logging
from importlib.metadata import version

from tortoise.expressions import F, Q, Subquery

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


async def forget_screens(pace: Pace | None = None) -> None:
    """The part of `Delivery.redraw` that needs only the database, and no running bot."""
    only = {"table__pace": pace.value, "table__stage": Stage.PLAYING.value} if pace else {}
    rooms = Subquery(RoomRow.filter(done=False, **only).values("id"))
    await transact(lambda: RoomRow.filter(id__in=rooms).update(drawn_with=""))


class Redrawer:
    def __init__(self, store: MessageStore) -> None:
        self._context, self._store, self._clock = store.context, store, store.context.tables.clock
        self.wake = asyncio.Event()
        self.busy = False

    @property
    def drawing_with(self) -> str:
        """All that a screen depends on besides its table."""
        links = self._context.links
        return f"{RELEASE} @{links.bot} {links.viewer}{' app' * links.mini_app}"

    async def run(self) -> None:
        restarted = True
        while True:
            self.busy = True
            self.wake.clear()
            try:
                await self._redraw_stale(restarted=restarted)
            except OUTAGES:
                await asyncio.sleep(1)
            else:
                restarted = self.busy = False
                await self._clock.wait(self.wake, self._clock.now() + _LOOK_EVERY)

    async def _redraw_stale(self, *, restarted: bool) -> None:
        """Live games go first. The others, newest first, give way to all else that is sent."""
        behind, foreign = Q(table__revision__gt=F("shown")), ~Q(drawn_with=self.drawing_with)
        stale = RoomRow.filter(behind | foreign, done=False).order_by("-table_id")
        columns = "table_id", "drawn_with", "table__revision", "table__pace", "table__stage"
        rows, live = await stale.values_list(*columns), [Pace.LIVE, Stage.PLAYING]
        for table, drawn_with, revision, *kind in sorted(rows, key=lambda r: [*r[3:]] != live):
            forget = restarted or drawn_with != self.drawing_with
            loaded = self._store.loaded.get(table)
            if loaded and loaded.revision >= revision and not forget:
                continue
            if kind != live:
                await self._give_way()
            await self._redraw(table, forget=forget)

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
