"""The faults that other tests inject look to a bot as the real ones do."""

import pytest
from telegram.error import NetworkError, RetryAfter, TimedOut


@pytest.mark.parametrize(
    ("fault", "error", "arrives"),
    [
        ("fail", NetworkError, False),
        ("lose_request", TimedOut, False),
        ("lose_answer", TimedOut, True),
    ],
)
async def test_only_a_send_whose_answer_was_lost_arrives(bot, faults, ann, fault, error, arrives):
    getattr(faults, fault)()
    with pytest.raises(error):
        await bot.send_message(ann.id, "one")
    await bot.send_message(ann.id, "two")
    assert [message.text for message in ann.private.messages[1:]] == ["one"] * arrives + ["two"]


async def test_a_fault_keeps_to_its_method_and_chat(sandbox, bot, faults, ann, group, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    faults.flood(7, method="deleteMessages")
    faults.slow(3, chat=group)
    began = sandbox.clock.now()
    await bot.send_message(ann.id, "quick")
    await bot.send_message(group.id, "slow")
    assert [call.time - began for call in sandbox.calls[-2:]] == [0, 3]
    with pytest.raises(RetryAfter, match="7"):
        await bot.delete_messages(ann.id, [1])
