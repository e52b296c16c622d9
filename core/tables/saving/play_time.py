"""Play time: a clock that stands still while the bot is down, and that the host cannot set.

Deadlines are stored in it, so neither an outage nor a step of the system's clock rewrites one.
"""

from core.clock import Clock
from core.storage.models import UptimeRow
from core.storage.transactions import transact


async def stored_downtime() -> float:
    row = await UptimeRow.first()
    return row.downtime if row else 0


class PlayTime:
    def __init__(self, clock: Clock) -> None:
        self.clock, self.last_beat = clock, clock.now()
        self.offset = self.last_beat - clock.wall()
        """Added to play time, it gives `Clock.now`."""
        self.downtime = 0.0
        """Added to play time, it gives Unix time."""

    def now(self) -> float:
        return self.clock.now() - self.offset

    async def load(self) -> float:
        """Go on from the last run's last beat. Returns how long ago that was."""
        now, wall = self.clock.now(), self.clock.wall()
        if not (row := await UptimeRow.first()):
            await transact(lambda: UptimeRow.create(beat=wall))
            return 0
        self.offset, self.downtime = now - (row.beat - row.downtime), row.downtime
        return wall - row.beat

    async def beat(self, lost: float = 0) -> float:
        """Record that the bot is alive, after `lost` seconds in which it was not.

        Returns how far that, or a step of the system's clock, has moved deadlines in Unix time.
        """
        now, wall, offset = self.clock.now(), self.clock.wall(), self.offset + lost
        downtime = wall - (now - offset)
        await transact(lambda: UptimeRow.all().update(beat=wall, downtime=downtime))
        moved = abs(downtime - self.downtime)
        self.last_beat, self.offset = now, offset
        # Reading two clocks jitters, which would make every deadline shown jitter too.
        self.downtime = downtime if moved > 0.1 else self.downtime
        return moved
