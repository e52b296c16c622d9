"""By polling, an update is confirmed only once it is stored, and none undoes a newer one."""

from core.storage.models import GroupRow, PersonRow
from tests.harness.player import from_bot


async def test_renew_is_not_lost_to_a_stop_and_holds_nobody_up(world):
    ann, bo = world.people("Ann", "Bo")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    before = (await world.ask(GroupRow.get)).key
    world.faults.slow(9, method="getChatMember")
    ann.say("/renew", group)
    await world.wait(1)
    asked = bo.say("/help")
    await world.wait(2)
    assert len([m for m in from_bot(bo.private) if m.id > asked.id]) == 1
    assert (await world.ask(GroupRow.get)).key == before
    await world.restart()
    await world.settle()
    assert (await world.ask(GroupRow.get)).key != before
    assert len([m for m in from_bot(bo.private) if m.id > asked.id]) == 1


async def test_what_was_said_in_a_group_just_before_forget_stores_nobody_again(world):
    ann, bo = world.people("Ann", "Bo")
    group = await world.open_table("/kuhhandel", ann, bo, begin=False)
    await world.stop()
    for person in ann, ann, ann, bo, bo:
        person.say("/status", group)
    bo.say("/forget yes")
    await world.wait(1)
    await world.start()
    await world.settle()
    assert not await world.ask(lambda: PersonRow.exists(account=bo.id))
