"""Play time: the clock, less all the time that the bot was down.

Deadlines are stored in it, so an outage moves every one of them without a write.
"""

from core.clock import Clock
from core.storage.models import UptimeRow
from core.storage.transactions import transact


async def stored_downtime() -> float:
    row = await UptimeRow.first()
    return row.downtime if row else 0


class Uptime:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.downtime = 0.0
        self.last_beat = clock.now()

    def now(self) -> float:
        return self.clock.now() - self.downtime

    async def load(self) -> None:
        if row := await UptimeRow.first():
            self.last_beat, self.downtime = row.beat, row.downtime
        else:
            await transact(lambda: UptimeRow.create(beat=self.last_beat))

    async def beat(self, lost: float = 0) -> None:
        """Record that the bot is alive, after `lost` seconds in which it was not."""
        now, downtime = self.clock.now(), self.downtime + lost
        await transact(lambda: UptimeRow.all().update(beat=now, downtime=downtime))
        self.last_beat, self.downtime = now, downtime
