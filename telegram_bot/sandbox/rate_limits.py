"""How fast a bot may send and edit. The periods follow the clock's scale; `retry_after` cannot."""

from collections import defaultdict, deque
from math import ceil, inf

from core.clock import Clock
from telegram_bot.sandbox.errors import too_many_requests

OVERALL_PER_SECOND = 30
GROUP_PER_MINUTE = 20
CHAT_BURST = 3
"""A chat takes one message a second, and this many at once after a rest."""

_ROUNDING = 1e-5


class RateLimiter:
    def __init__(self, clock: Clock) -> None:
        self.disabled = False
        self.private_ban = 0
        """If set, a private chat that passes a group's limit is barred for so many seconds."""
        self._clock = clock
        self._overall = deque([-inf], OVERALL_PER_SECOND)
        self._minutes = defaultdict[int, deque[float]](lambda: deque([-inf], GROUP_PER_MINUTE))
        self._idle_at = defaultdict[int, float](lambda: -inf)
        self._barred_until: dict[int, float] = {}

    def bar(self, chat_id: int, seconds: float) -> None:
        """Refuse every message to this chat for a while, as Telegram does without warning."""
        self._barred_until[chat_id] = self._clock.now() + seconds

    def count(self, chat_id: int) -> None:
        """Count one message, or refuse it."""
        if self.disabled:
            return
        now, second = self._clock.now(), self._clock.span(1)
        windows = [(self._overall, second)]
        if chat_id < 0 or self.private_ban:
            windows.append((minute := self._minutes[chat_id], 60 * second))
            if chat_id > 0 and now < minute[0] + 60 * second:
                self.bar(chat_id, self.private_ban)
                minute.extend([-inf] * GROUP_PER_MINUTE)
        allowed_at = max(
            self._barred_until.get(chat_id, -inf),
            self._idle_at[chat_id] - (CHAT_BURST - 1) * second,
            *(times[0] + period for times, period in windows),
        )
        if (wait := allowed_at - now) > _ROUNDING:
            raise too_many_requests(ceil(wait))
        self._idle_at[chat_id] = max(self._idle_at[chat_id], now) + second
        for times, _ in windows:
            times.append(now)
