"""The webhook, on a virtual clock."""

import asyncio
import sqlite3
from contextlib import closing

import httpx
import pytest

from core.storage.models import GroupRow, MemberRow, PersonRow, SeatRow, TableRow
from telegram_bot.cli.serve import with_routes
from telegram_bot.webhook import MOST_BYTES, PATH, SECRET_HEADER, Webhook, secret_for
from tests.harness import open_world
from tests.harness.transports import DirectTransport
from tests.harness.world import ContextTask
from tests.simulation.disk import Disk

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


async def newest_first(world, *acts):
    for update in reversed(await undelivered_updates(world, *acts)):
        assert await world.post(json=update) == 200
    await world.settle()


async def test_a_request_that_will_come_again_invites_no_retry(world):
    ann = world.person("Ann")
    await world.settle()
    with (await Disk(world).attach(world)).locked():
        asked = ann.say("/tichu")
        await world.wait(40)
    (answer,) = [message.text for message in ann.private.messages if message.id > asked.id]
    assert "do not repeat it" in answer
    await world.settle()
    assert await world.ask(lambda: TableRow.all().count()) == 1


async def test_renew_is_stored_before_it_is_answered_with_200(world):
    ann = world.person("Ann")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    before = (await world.ask(GroupRow.get)).key
    (renew,) = await undelivered_updates(world, lambda: ann.say("/renew", group))
    world.faults.slow(2, method="getChatMember")
    with (await Disk(world).attach(world)).locked():
        assert await world.post(json=renew) == 503

    async def key_once_answered():
        assert await world.post(json=renew) == 200
        return (await world.ask(GroupRow.get)).key

    first, repeated = await asyncio.gather(key_once_answered(), key_once_answered())
    assert before != first == repeated == await key_once_answered()


@pytest.mark.parametrize("blocked", [False, True])
async def test_the_newer_of_a_block_and_an_unblock_stands(world, blocked):
    ann = world.person("Ann")
    await world.settle()
    await newest_first(world, ann.block, ann.unblock, *[ann.block] * blocked)
    assert (await world.ask(PersonRow.get)).reachable != blocked


async def test_a_late_leaving_does_not_unseat_somebody_who_came_back(world):
    ann, bo = world.people("Ann", "Bo")
    group = await world.open_table("/kuhhandel", ann, bo, begin=False)
    acts = lambda: bo.leave(group), lambda: bo.join(group), lambda: bo.say("/status", group)
    await newest_first(world, *acts)
    assert await seats(world) == 2


async def test_a_late_join_does_not_seat_somebody_who_has_left(world):
    ann, bo = world.people("Ann", "Bo")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    bo.join(group)
    await newest_first(world, lambda: bo.tap("Join", group), lambda: bo.leave(group))
    assert await seats(world) == await world.ask(lambda: MemberRow.all().count()) == 1


async def test_a_late_update_brings_back_no_older_choice_or_name(world):
    ann = world.person("Ann")
    await world.settle()
    old = lambda: ann.say("/help"), lambda: ann.say("/language ko")
    await newest_first(world, *old, lambda: ann.rename("Anna"), lambda: ann.say("/language en"))
    row = await world.ask(PersonRow.get)
    assert (row.name, row.chosen_language) == ("Anna", "en")
    assert any("something that you did later" in message.text for message in ann.private.messages)


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_late_message_does_not_bring_back_somebody_who_was_forgotten(world, in_group):
    ann = world.person("Ann")
    where = ann.create_group("Friday") if in_group else ann.private
    await world.settle()
    await newest_first(world, lambda: ann.say("/help", where), lambda: ann.say("/forget yes"))
    assert not await world.ask(lambda: PersonRow.exists(account=ann.id))
