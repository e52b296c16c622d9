import pytest

from core.clock import Clock
from telegram_bot.sandbox.errors import ApiError
from telegram_bot.sandbox.rate_limits import RateLimiter

GROUP, PRIVATE = -1, 1


def retry_afters(sends, scale=1):
    """Send each `(time, chat)`; what came back, 0 for success."""
    answers = []
    rate_limiter = RateLimiter(Clock(scale, lambda: sends[len(answers)][0]))
    for _, chat in sends:
        try:
            rate_limiter.count(chat)
            answers.append(0)
        except ApiError as error:
            answers.append(error.parameters["retry_after"])
    return answers


def test_a_chat_takes_one_a_second_after_a_short_burst():
    times = [0, 0, 0, 0, 1, 1.5, 2]
    assert retry_afters([(time, PRIVATE) for time in times]) == [0, 0, 0, 1, 0, 1, 0]


@pytest.mark.parametrize(("chat", "last"), [(GROUP, [40, 1, 0]), (PRIVATE, [0, 0, 0])])
def test_a_group_takes_twenty_in_any_minute(chat, last):
    assert retry_afters([(time, chat) for time in [*range(21), 59.5, 60]]) == [0] * 20 + last


def test_all_chats_together_take_thirty_in_any_second():
    sends = [(0.5, chat) for chat in range(30)] + [(1.4, 30), (1.5, 30)]
    assert retry_afters(sends) == [0] * 30 + [1, 0]


def test_the_periods_scale_but_retry_after_is_whole_real_seconds():
    sends = [(time / 100, GROUP) for time in [*range(21), 60]]
    assert retry_afters(sends, scale=0.01) == [0] * 20 + [1, 0]


async def test_edits_count_but_deletions_and_answers_do_not(client, ann):
    to = {"chat_id": ann.id}
    sent = (await client.post("sendMessage", json=to | {"text": "0"})).json()["result"]
    edits = [to | {"message_id": sent["message_id"], "text": text} for text in "123"]
    answers = [(await client.post("editMessageText", json=edit)).json() for edit in edits]
    assert [answer.get("parameters") for answer in answers] == [None, None, {"retry_after": 1}]
    query = ann.press(ann.private.messages[-1], "x")
    answer = await client.post("answerCallbackQuery", json={"callback_query_id": query.id})
    deletion = await client.post("deleteMessages", json=to | {"message_ids": [sent["message_id"]]})
    assert answer.is_success and deletion.is_success
