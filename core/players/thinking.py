"""Computers think in processes of their own, where they hold up nobody's tap."""

import logging
import os
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Hashable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from core.clock import Clock
from core.games import View
from core.players import Decision, decide, simplest
from core.players.pool import WORKER_FAULTS, Pool

log = logging.getLogger(__name__)

_WORKERS = min(max(os.cpu_count() or 1, 2), 4)
_REMEMBERED = 30


class Purpose(Enum):
    MOVE = auto()
    WATCHED_MOVE = auto()
    """People could read the computer's hand from how long it takes."""
    HINT = auto()


class Think(Protocol):
    """`core.players.decide`, to be awaited. Work is shared fairly between `owner`s."""

    def __call__(
        self, game: str, level: str, view: View, seed: int, *, owner: Hashable, purpose: Purpose
    ) -> Awaitable[Decision | None]: ...


class Thinkers:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._pool = clock, Pool(_WORKERS)
        self._durations = defaultdict[Hashable, deque[float]](partial(deque, maxlen=_REMEMBERED))

    async def think(
        self, game: str, level: str, view: View, seed: int, *, owner: Hashable, purpose: Purpose
    ) -> Decision | None:
        job = partial(_timed_decision, game, level, view, seed)
        try:
            decision, seconds = await self._pool.run(job, owner, purpose is Purpose.HINT)
        except WORKER_FAULTS as error:
            log.error("The %s player of %s gave no answer: %r", level, game, error)
            return simplest(view)
        recent = self._durations[game, level, view.question and view.question.kind]
        recent.append(seconds)
        if purpose is Purpose.WATCHED_MOVE:
            # A forced pass takes as long as a real decision, however busy the machine is.
            await self._clock.sleep(max(recent) - seconds)
        return decision

    def close(self) -> None:
        self._pool.close()


def _timed_decision(game: str, level: str, view: View, seed: int) -> tuple[Decision | None, float]:
    began = time.monotonic()
    return decide(game, level, view, seed), time.monotonic() - began
