"""How often one person may tap and type. The limits are well above a fast thumb's."""

from cachetools import LRUCache

from core.clock import Clock

TAPS = 40, 0.2
"""So many at once, and then one more every so many seconds."""
MESSAGES = 20, 1.0


class TokenBucket:
    """Allows `burst` events at once, and one more every `gap` seconds."""

    def __init__(self, gap: float, burst: int = 1, spent_at: float | None = None) -> None:
        self._gap, self._allowance = gap, gap * (burst - 1)
        self.rested_at = 0 if spent_at is None else spent_at + gap * burst

    @property
    def ready_at(self) -> float:
        return self.rested_at - self._allowance

    def spend(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + self._gap


class Limit:
    def __init__(self, clock: Clock, burst: int, gap: float) -> None:
        self._clock, self._burst, self._gap = clock, burst, clock.span(gap)
        self._buckets = LRUCache[int, TokenBucket](10_000)
        self._told = LRUCache[int, float](10_000)

    def allows(self, account: int) -> bool:
        now = self._clock.now()
        bucket = self._buckets.setdefault(account, TokenBucket(self._gap, self._burst))
        if bucket.ready_at > now:
            return False
        bucket.spend(now)
        return True

    def should_tell(self, account: int) -> bool:
        """One refusal for a whole flood, or the refusals would be a flood of their own."""
        now = self._clock.now()
        if now < self._told.get(account, 0):
            return False
        self._told[account] = now + self._gap * self._burst
        return True
