import asyncio
import json

import httpx
import pytest
from telegram.error import Conflict

from tests.harness import on_loopback


def texts(updates):
    return [update.message.text for update in updates]


async def test_an_update_comes_again_until_a_later_offset_confirms_it(bot, ann):
    ann.say("one"), ann.say("two")
    first, _ = await bot.get_updates()
    assert texts(await bot.get_updates()) == ["one"], "a hasty repeat gets only one"
    await asyncio.sleep(1)
    assert texts(await bot.get_updates()) == ["one", "two"]
    assert texts(await bot.get_updates(first.update_id + 1)) == ["two"]


async def test_a_tap_is_kept_for_minutes_and_a_message_for_a_day(bot, ann):
    ann.press(ann.say("one"), "tap")
    await asyncio.sleep(151)
    assert texts(await bot.get_updates()) == ["one"]
    await asyncio.sleep(24 * 3600)
    assert not await bot.get_updates()


async def test_a_long_poll_waits_for_a_kind_that_it_asked_for(sandbox, bot, ann):
    poll = asyncio.create_task(bot.get_updates(timeout=30, allowed_updates=["message"]))
    await asyncio.sleep(10)
    ann.edit(ann.private.messages[0], "/edited")
    await asyncio.sleep(10)
    ann.say("one")
    said = sandbox.clock.now()
    assert texts(await poll) == ["one"]
    assert sandbox.clock.now() == said


async def test_a_second_poller_ends_the_first(bot):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await asyncio.sleep(1)
    await bot.get_updates()
    with pytest.raises(Conflict, match="other getUpdates"):
        await first


async def test_a_poller_that_hung_up_is_no_rival(sandbox, faults, bot):
    async with on_loopback(faults) as url, httpx.AsyncClient(trust_env=False) as client:
        with pytest.raises(httpx.ReadTimeout):
            await client.get(f"{url}/bot{sandbox.token}/getUpdates?timeout=30")
        await asyncio.sleep(1)
        await bot.get_updates()
        await asyncio.sleep(1)
    assert not sandbox.refusals


async def test_a_webhook_proves_itself_and_is_retried_out_of_order(sandbox, bot, ann):
    posts = []

    def receive(request):
        secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
        posts.append((secret, json.loads(request.content)["message"]["text"]))
        return httpx.Response(503 if len(posts) == 1 else 200)

    sandbox.updates.transport = httpx.MockTransport(receive)
    ann.say("one")
    await bot.set_webhook("http://127.0.0.1/hook", secret_token="s3")
    ann.say("two")
    await asyncio.sleep(60)
    assert posts == [("s3", "one"), ("s3", "two"), ("s3", "one")]
    info = await bot.get_webhook_info()
    assert info.pending_update_count == 0 and "503" in info.last_error_message
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert not await bot.get_updates()
