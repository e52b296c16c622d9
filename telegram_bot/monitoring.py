"""How a process is doing: a health check for anyone, and Prometheus metrics for its host."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Literal

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from core.history.lookups import count_tables
from core.storage.transactions import OUTAGES, last_write_failed
from core.tables.public.views import OPEN_STAGES, Stage
from telegram_bot.handlers.dispatcher import Outcome
from telegram_bot.service import Hanpan

HEALTH, METRICS = "/health", "/metrics"
_TIMEOUT = 3


@dataclass
class Monitor:
    """Whoever runs the bot keeps `hanpan` and `waiting` current."""

    hanpan: Hanpan | None = None
    waiting: Literal["none", "starting", "standby"] = "none"
    """Why no bot is active here."""
    watchers: Callable[[], int] = lambda: 0

    @property
    def bot(self) -> str:
        if not self.hanpan:
            return self.waiting
        return "active" if self.hanpan.services.delivery.online else "offline"

    @property
    def _can_write(self) -> bool:
        """The active bot writes at least once a minute, and nothing else here writes."""
        return not (self.hanpan and last_write_failed())

    async def health(self, request: Request) -> Response:
        """Telegram's being away is no fault of this process, so only the database's fails it."""
        up = self._can_write and await _count_tables(Stage.PAUSED)
        state = {"database": "up" if up else "down", "bot": self.bot}
        return JSONResponse(state, 200 if up else 503, {"Cache-Control": "no-store"})

    async def metrics(self, request: Request) -> Response:
        stored = self._stored(await _count_tables(*OPEN_STAGES))
        found = [*ProcessCollector(registry=None).collect(), *self._own(), *stored]
        text = generate_latest(SimpleNamespace(collect=lambda: found))
        return Response(text, media_type="text/plain; version=0.0.4")

    def _stored(self, counts: dict[Stage, int]) -> Iterator[Metric]:
        up = bool(counts) and self._can_write
        yield _gauge("database_up", "1 if the database answers, and takes writes.", up)
        if counts:
            tables = GaugeMetricFamily("hanpan_tables", "Open tables.", labels=["stage"])
            for stage, count in counts.items():
                tables.add_metric([stage.value], count)
            yield tables

    def _own(self) -> Iterator[Metric]:
        yield _gauge("watchers", "Live pages that are open.", self.watchers())
        yield _gauge("bot_active", "1 if the bot is active here.", bool(self.hanpan))
        if not self.hanpan:
            return
        delivery = self.hanpan.services.delivery
        yield _gauge("telegram_up", "1 if updates are getting through.", delivery.online)
        yield _gauge("backlog", "Screens and answers waiting to be sent.", delivery.backlog)
        yield _gauge("rooms", "Tables whose screens are in memory.", delivery.tables_loaded)
        yield CounterMetricFamily(
            "hanpan_rate_limited", "Calls answered with 429.", delivery.rate_limited
        )
        updates = CounterMetricFamily("hanpan_updates", "Updates handled.", labels=["outcome"])
        for outcome in Outcome:
            updates.add_metric([outcome.value], self.hanpan.dispatcher.outcomes[outcome])
        yield updates


def _gauge(name: str, meaning: str, value: int) -> Metric:
    return GaugeMetricFamily(f"hanpan_{name}", meaning, int(value))


async def _count_tables(*stages: Stage) -> dict[Stage, int]:
    """Empty if the database does not answer."""
    try:
        async with asyncio.timeout(_TIMEOUT):
            return {stage: await count_tables(stage) for stage in stages}
    except OUTAGES:
        return {}
