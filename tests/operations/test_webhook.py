"""The webhook, on a virtual clock."""

import asyncio
import sqlite3
from contextlib import closing

import httpx
import pytest

from core.storage.models import SeatRow
from telegram_bot.cli.serve import with_routes
from telegram_bot.webhook import MOST_BYTES, PATH, SECRET_HEADER, Webhook, secret_for
from tests.harness import open_world
from tests.harness.transports import DirectTransport
from tests.harness.world import ContextTask

SITE = "http://127.0.0.1/hanpan"


@pytest.fixture
async def world(tmp_path):
    """A world with a webhook, and `post` to call it by hand."""
    async with open_world(tmp_path, polling=False) as world:
        webhook = Webhook(world.sandbox.token, SITE, world.clock)
        routes = with_routes([webhook.route], SITE)
        world.reachable = True

        async def app(*request):
            if not world.reachable:
                raise httpx.ConnectError("the proxy is down")
            await world.ask(lambda: routes(*request))

        async def post(secret=None, **request):
            secret = secret_for(world.sandbox.token) if secret is None else secret
            async with httpx.AsyncClient(transport=DirectTransport(app)) as client:
                answer = await client.post(SITE + PATH, headers={SECRET_HEADER: secret}, **request)
            return answer.status_code

        world.post, world.sandbox.updates.transport = post, DirectTransport(app)
        world.feeding = ContextTask(webhook.feeding(world.bot))
        await world.feeding.entered()
        yield world
        await world.feeding.leave()


async def undelivered_updates(world, *acts):
    """The updates that these acts cause, taken from the sandbox before it delivers them."""
    world.reachable = False
    for act in acts:
        act()
    updates = world.sandbox.updates.pending
    world.sandbox.updates.confirm()
    await world.wait(0.1)
    world.reachable = True
    return updates


@pytest.fixture
async def joining(world):
    """A lobby with one seat taken, and the updates with which two more people join."""
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    group.members += [bo, cy]
    return await undelivered_updates(
        world, lambda: bo.tap("Join", group), lambda: cy.tap("Join", group)
    )


async def seats(world):
    return await world.ask(lambda: SeatRow.all().count())


async def test_repeated_and_reordered_updates_are_harmless(world):
    ann = world.person("Ann")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    first, second = await undelivered_updates(world, *[lambda: ann.say("/addbot", group)] * 2)

    assert await world.post(json=second) == 200
    assert await seats(world) == 2
    repeats = [world.post(json=update) for update in (first, first, second)]
    assert await asyncio.gather(*repeats) == [200] * 3
    assert await seats(world) == 3


@pytest.mark.parametrize("secret", ["", "a guess", "é".encode()])
async def test_an_update_without_the_secret_changes_nothing(world, joining, secret):
    assert await world.post(secret, json=joining[0]) == 403
    assert await seats(world) == 1


async def test_what_is_no_update_is_refused(world, joining):
    async def endless():
        for _ in range(100):
            yield b" " * 65536
        pytest.fail("It was read far past the limit.")

    assert await world.post(content=endless()) == 413
    assert await world.post(json=joining[0] | {"padding": " " * MOST_BYTES}) == 413
    for body in b"", b"[]", b"{}", b"\xff", b'{"a":' * 9999:
        assert await world.post(content=body) == 400, body
    for number in "1", 1.5, None, 1 << 70:
        assert await world.post(json=joining[0] | {"update_id": number}) == 400
    assert await world.post(json={"update_id": 1, "a_kind_from_the_future": {}}) == 200
    assert await seats(world) == 1


async def test_only_a_stored_update_is_answered_with_200(world, joining, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hanpan.db")) as other:
        await world.ask(lambda: SeatRow._meta.db.execute_query("PRAGMA busy_timeout=0"))
        other.execute("BEGIN IMMEDIATE")
        assert await world.post(json=joining[0]) == 503
    assert await seats(world) == 1
    assert await world.post(json=joining[0]) == 200
    assert await seats(world) == 2


async def test_a_bot_that_has_stopped_takes_no_update(world, joining):
    await world.feeding.leave()
    assert await world.post(json=joining[0]) == 503
    assert await seats(world) == 1


async def test_the_clocks_stop_while_telegram_cannot_get_through(world, caplog):
    ann, *others = world.people("Ann", "Bo", "Cy")
    group = await world.open_table("/kuhhandel live", ann, *others)
    before, world.reachable = await world.moves(), False
    ann.say("/status", group)
    await world.wait(240)
    assert await world.moves() == before
    assert "The webhook is not working (Connection failed)" in caplog.text

    world.reachable = True
    await world.wait(240)
    assert len(await world.moves()) > len(before)


async def test_a_webhook_that_another_program_removed_is_set_again(world, caplog):
    await world.settle()
    await world.sandbox.updates.set_webhook(None)
    await world.wait(30)
    assert world.sandbox.updates.webhook.url == SITE + PATH
    assert "Another program" in caplog.text


async def test_an_update_that_cannot_be_read_is_taken_once_and_not_logged(world, caplog):
    ann = world.person("Ann", started=False)
    ann.say_unparsable("my secret")
    ann.say("/help")
    await world.settle()
    assert "/rules" in ann.private.messages[-1].text and not world.sandbox.updates.webhook_error
    assert caplog.text.count("was skipped") == 1 and "my secret" not in caplog.text
