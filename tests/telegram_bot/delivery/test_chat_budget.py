import asyncio
from collections import Counter

import pytest

from core.clock import Clock
from telegram_bot.delivery.rate_limits import CALM_BURST, GROUP_GAP, OVERALL_RATE, ChatBudget, Gap
from telegram_bot.delivery.send_queue import Call, SendQueue
from telegram_bot.sandbox.rate_limits import RateLimiter
from tests.harness import virtual_time


class Chat:
    def __init__(self, group=False):
        self.now = 100
        self.budget = ChatBudget(Clock(now=lambda: self.now), 0, group=group)

    def write(self, times, gap=0):
        """Each as soon as it may be made. Gives the wait before the last."""
        for _ in range(times):
            wait = (
                max(self.budget.ready_at, self.budget.spare_at(Gap(gap, 2 * gap)), self.now)
                - self.now
            )
            self.now += wait
            self.budget.spend()
        return wait


def test_what_can_wait_goes_at_once_in_a_quiet_chat_and_merges_in_a_busy_one():
    chat = Chat()
    assert chat.write(CALM_BURST, gap=5) == 1
    assert chat.write(5) == 1
    assert chat.write(1, gap=5) == 5
    assert chat.write(20) == 1
    assert chat.write(3, gap=5) == 10
    assert chat.write(1) == 1
    chat.now += 120
    assert chat.write(3, gap=5) == 1


@pytest.mark.parametrize(("group", "first"), [(False, GROUP_GAP), (True, 1.5 * GROUP_GAP)])
def test_each_429_slows_its_chat_more_until_it_is_forgotten(group, first):
    chat, usual = Chat(group), Chat(group).write(10)
    for gap in first, 1.5 * first:
        chat.budget.bar(240)
        assert chat.write(1) == pytest.approx(240)
        assert chat.write(10) == pytest.approx(gap)
    chat.now += 3600
    assert chat.write(10) == pytest.approx(usual)


async def test_a_hundred_boards_that_never_stop_changing_share_the_limits_evenly():
    written, refusals, tasks = Counter(), [], []

    class Board:
        def __init__(self, chat):
            self.chat, self.due = chat, 0

        async def plan(self):
            return Call(self.write, self.chat) if clock.now() < end else None

        async def write(self):
            telegram.count(self.chat)
            written[self.chat] += 1
            self.due = clock.now()

        async def refused(self, error):
            refusals.append(error)

    with virtual_time() as clock:
        telegram, end = RateLimiter(clock), clock.now() + 70
        queue = SendQueue(clock, OVERALL_RATE, tasks.append)
        for chat in range(-100, 0):
            queue.submit(Board(chat))
        await asyncio.gather(*tasks)
    assert not refusals and len(written) == 100 and min(written.values()) >= 19
