"""Calls that are made once and not kept current: replies, and the answers to taps."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.clock import Clock
from telegram_bot.delivery.send_queue import LOW_PRIORITY_DELAY, Call, SendQueue

log = logging.getLogger(__name__)

_MOST_WAITING = 25
"""Replies queued for one chat. More would only keep its board waiting."""


@dataclass(eq=False)
class _Reply:
    clock: Clock
    call: Call
    content: object
    due: float
    expires: float

    async def plan(self) -> Call | None:
        return Call(self._deliver, self.call.chat) if self.clock.now() < self.expires else None

    def postponed(self, until: float) -> None:
        """Its calls never ask to wait."""

    async def _deliver(self) -> None:
        await self.call.make()
        self.expires = 0

    async def refused(self, error: Exception) -> None:
        log.info("Telegram refused a reply: %r", error)
        self.expires = 0


def send_once(
    queue: SendQueue,
    make: Callable[[], Awaitable[object]],
    life: float,
    chat: int | None = None,
    content: object = None,
) -> None:
    """Try a call for `life` seconds. One that writes names its `chat`, and has a `content`.

    While it waits, another with the same content is dropped.
    """
    due = now = queue.clock.now()
    if chat:
        queued = (job for job in queue.jobs if isinstance(job, _Reply))
        waiting = [job.content for job in queued if job.call.chat == chat]
        if content in waiting or len(waiting) >= _MOST_WAITING:
            return
        # In a group, a reply takes its turn with the board. In a private chat it goes first, so
        # that a question which moves down comes below it.
        due += queue.clock.span(LOW_PRIORITY_DELAY if chat < 0 else -LOW_PRIORITY_DELAY)
    queue.submit(_Reply(queue.clock, Call(make, chat), content, due, now + life))
