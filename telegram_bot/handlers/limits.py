"""How often one person may tap and type. The limits are well above a fast thumb's."""

from core.clock import Clock
from core.recent import Recent
from telegram_bot.delivery.rate_limits import TokenBucket

TAPS = 40, 0.2
"""So many at once, and then one more every so many seconds."""
MESSAGES = 20, 1.0


class Limit:
    def __init__(self, clock: Clock, burst: int, gap: float) -> None:
        self._clock, self._burst, self._gap = clock, burst, clock.span(gap)
        self._buckets = Recent[int, TokenBucket](clock, most=10_000)
        self._told = Recent[int, float](clock, most=10_000)

    def allows(self, account: int) -> bool:
        now = self._clock.now()
        bucket = self._buckets.get(account) or self._buckets.put(
            account, TokenBucket(self._gap, self._burst)
        )
        if bucket.ready_at > now:
            return False
        bucket.spend(now)
        return True

    def should_tell(self, account: int) -> bool:
        """One refusal for a whole flood, or the refusals would be a flood of their own."""
        now = self._clock.now()
        if now < (self._told.get(account) or 0):
            return False
        self._told.put(account, now + self._gap * self._burst)
        return True
