"""Computers think in processes of their own, where they hold up nobody's tap."""

import logging
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Hashable
from functools import partial
from typing import Protocol

from core.clock import Clock
from core.games import View
from core.players import Decision, decide, simplest
from core.players.pool import WORKER_FAULTS, Run

log = logging.getLogger(__name__)

_REMEMBERED = 30


class Think(Protocol):
    """`core.players.decide`, to be awaited.

    Work is shared fairly between `owner`s. If it is `watched`, its timing hides the hand.
    """

    def __call__(
        self, game: str, level: str, view: View, seed: int, *, owner: Hashable, watched: bool
    ) -> Awaitable[Decision | None]: ...


class Thinkers:
    def __init__(self, clock: Clock, run: Run) -> None:
        self._clock, self._run = clock, run
        self._durations = defaultdict[Hashable, deque[float]](partial(deque, maxlen=_REMEMBERED))

    async def think(
        self, game: str, level: str, view: View, seed: int, *, owner: Hashable, watched: bool
    ) -> Decision | None:
        job = partial(_timed_decision, game, level, view, seed)
        try:
            decision, seconds = await self._run(job, owner)
        except WORKER_FAULTS as error:
            log.error("The %s player of %s gave no answer: %r", level, game, error)
            return simplest(view)
        recent = self._durations[game, level, view.question and view.question.kind]
        recent.append(seconds)
        if watched:
            # A forced pass takes as long as a real decision, however busy the machine is.
            await self._clock.sleep(max(recent) - seconds)
        return decision


def _timed_decision(game: str, level: str, view: View, seed: int) -> tuple[Decision | None, float]:
    began = time.monotonic()
    return decide(game, level, view, seed), time.monotonic() - began
