"""A restore takes games back, and nothing that came after the backup reaches into them."""

import pytest

from core.storage.backups import back_up, restore
from core.storage.models import GroupRow, MemberRow, PersonRow
from core.tables.people.access import new_owner_code
from telegram_bot.models import APPS, LossNoticeRow
from telegram_bot.restoring import restore_bot
from tests.harness import open_world
from tests.harness.player import from_bot
from tests.promises import RELEASES
from tests.telegram_bot.handlers.party import auction, live_message, say, tap

pytestmark = pytest.mark.long


async def save(world, file):
    await world.stop()
    await back_up(world.database_url, APPS, file)
    await world.start()
    return file


async def go_back(world, file, meanwhile=lambda: None):
    await world.stop()
    meanwhile()
    await restore_bot(file, world.database_url, world.clock, replace=True)
    await world.start()
    await world.settle()


def button(message, ending):
    (data,) = [
        b.callback_data for b in message.keyboard.buttons if b.callback_data.endswith(ending)
    ]
    return data


async def test_every_chat_is_told_and_whoever_is_awaited_is_rung(world, tmp_path):
    group, ann, bo, cy = await auction(world, "untimed")
    backup, moves = await save(world, tmp_path / "saved"), await world.moves()
    await tap(world, bo, "10")
    await tap(world, cy, "Pass")
    await go_back(world, backup, lambda: bo.say("80"))
    assert await world.moves() == moves
    for chat in group, ann.private, bo.private, cy.private:
        (notice,) = [m for m in from_bot(chat) if "gone back" in m.text]
        assert live_message(chat).id > notice.id
    assert not live_message(cy.private).silent
    await world.restart()
    await world.settle()
    assert sum("gone back" in message.text for message in from_bot(group)) == 1
    await tap(world, cy, "Pass")
    assert await world.moves() == [*moves, "2 pass"]


async def test_no_button_from_after_the_backup_makes_a_move(world, tmp_path):
    _, ann, bo, cy = await auction(world, "untimed")
    backup, lost = await save(world, tmp_path / "saved"), []
    # Each time, the game comes to the very question that the lost buttons were for.
    for _ in range(3):
        await tap(world, bo, "10")
        await tap(world, cy, "Pass")
        moves = await world.moves()
        for data in lost:
            assert "restored" in await world.answer(ann.press(ann.screen, data))
        assert await world.moves() == moves and moves[-1] == "2 pass"
        lost.append(button(ann.screen, ":sell"))
        await go_back(world, backup)


@pytest.mark.parametrize("restores", [1, 2])
async def test_no_commands_button_from_after_the_backup_acts(world, tmp_path, restores):
    group, ann, bo, _ = await auction(world, "untimed")
    await say(world, ann, "/pause")
    backup = await save(world, tmp_path / "saved")
    for _ in range(restores - 1):
        await go_back(world, backup)
    for command in "/concede", "/leave", "/end", "/menu", "/forget":
        await say(world, bo, command)
    await say(world, ann, "/end", group)
    chats = (bo, bo.private), (ann, group)
    lost = [
        (person, message, each.callback_data)
        for person, chat in chats
        for message in from_bot(chat)
        for each in message.keyboard.buttons
        if each.callback_data
    ]
    assert {"m:resume", "c:concede", "c:end"} <= {data.split()[0] for *_, data in lost}
    await go_back(world, backup)
    revision = (await world.table()).revision
    for person, message, data in lost:
        assert "restored" in await world.answer(person.press(message, data))
        await world.wait(1)
    await world.settle()
    assert (await world.table()).revision == revision
    await tap(world, bo, "Continue")
    assert (await world.table()).stage == "playing"
    await say(world, bo, "/concede")
    assert "Bo" in await tap(world, bo, "Concede")


async def test_withdrawn_addresses_forgotten_people_and_used_codes_stay_gone(world, tmp_path):
    async def keys():
        group = await world.ask(GroupRow.first)
        return {group.key, group.television_key, (await world.table()).key}

    group, ann, bo, cy = await auction(world, "untimed")
    claim = f"/start owner-{await world.ask(new_owner_code)}"
    backup, withdrawn = await save(world, tmp_path / "saved"), await keys()
    await say(world, ann, claim)
    await say(world, ann, "/renew", group)
    await say(world, bo, "/forget yes")
    renewed, heard = await keys(), len(bo.private.messages)
    await go_back(world, backup)
    assert await keys() == renewed and not renewed & withdrawn
    people = await world.ask(lambda: PersonRow.all().values_list("name", "account", "owner"))
    assert set(people) == {("Ann", ann.id, True), ("", None, False), ("Cy", cy.id, False)}
    assert len(bo.private.messages) == heard and "Bo" not in live_message(group).text
    assert "has been used" in await say(world, cy, claim)


async def test_no_command_typed_before_a_chat_is_told_acts_but_forget_does(world, tmp_path):
    group, ann, bo, cy = await auction(world, "untimed")
    backup = await save(world, tmp_path / "saved")
    world.step_clock(-3600)

    def meanwhile():
        ann.say("/pause", group)
        bo.say("/concede yes")

    await go_back(world, backup, meanwhile)
    assert (await world.table()).stage == "playing"
    for chat, command in (group, "/pause"), (bo.private, "/concede"):
        assert sum(f"That {command} came before" in m.text for m in from_bot(chat)) == 1
    await world.wait(2)
    await say(world, ann, "/pause", group)
    assert (await world.table()).stage == "paused"
    await go_back(world, backup, lambda: cy.say("/forget yes"))
    assert not await world.ask(lambda: PersonRow.exists(account=cy.id))


async def test_the_chats_of_a_table_that_is_gone_are_told_once(world, tmp_path):
    backup = await save(world, tmp_path / "saved")
    group, ann, bo, cy = await auction(world, "untimed")
    await say(world, bo, "/language ko")
    await say(world, ann, "/evening tichu", group)
    cy.block()
    await world.stop()
    await restore_bot(backup, world.database_url, world.clock, replace=True)
    await go_back(world, backup)
    await world.restart()
    await world.settle()
    for chat, words in (group, "are gone"), (ann.private, "are gone"), (bo.private, "사라졌어요"):
        assert [m for m in from_bot(chat) if words in m.text] == from_bot(chat)[-1:]
        left = [b.callback_data or "" for m in from_bot(chat) for b in m.keyboard.buttons]
        assert not [data for data in left if data.startswith(("c:menu", "c:join"))]
    assert not await world.ask(LossNoticeRow.exists)


async def test_a_detour_through_an_older_backup_brings_nothing_back(world, tmp_path):
    async def keys():
        group = await world.ask(GroupRow.first)
        return {group.key, group.television_key, (await world.table()).key}

    older = await save(world, tmp_path / "older")
    group, ann, bo, cy = await auction(world, "untimed")
    newer, withdrawn = await save(world, tmp_path / "newer"), await keys()
    await say(world, ann, "/renew", group)
    await say(world, bo, "/forget yes")
    await go_back(world, older)
    await say(world, cy, "/forget yes")
    await go_back(world, newer)
    assert not await keys() & withdrawn
    people = await world.ask(lambda: PersonRow.all().values_list("name", "account"))
    assert set(people) == {("Ann", ann.id), ("", None)}


async def test_what_telegram_has_told_of_people_and_groups_does_not_go_back(world, tmp_path):
    group, ann, bo, cy = await auction(world, "untimed")
    bo.block()
    await world.settle()
    backup = await save(world, tmp_path / "saved")
    bo.unblock()
    cy.leave(group)
    ann.upgrade(group)
    await world.settle()
    await go_back(world, backup)
    for chat in group, bo.private:
        assert sum("gone back" in message.text for message in from_bot(chat)) == 1
    members = await world.ask(lambda: MemberRow.all().values_list("person__name", flat=True))
    assert sorted(members) == ["Ann", "Bo"]


async def test_a_backup_that_is_the_newer_keeps_its_own_addresses(world, tmp_path):
    group, ann, *_ = await auction(world, "untimed")
    stale = await save(world, tmp_path / "stale")
    await world.wait(60)
    await say(world, ann, "/renew", group)
    renewed = (await world.ask(GroupRow.get)).key, (await world.table()).key
    newer = await save(world, tmp_path / "newer")
    await world.stop()
    await restore(stale, world.database_url, APPS, replace=True)
    await go_back(world, newer)
    assert ((await world.ask(GroupRow.get)).key, (await world.table()).key) == renewed


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_another_databases_backup_loses_nobody_to_a_forgotten_persons_id(tmp_path, release):
    async with open_world(tmp_path) as world:
        await say(world, world.person("Zed"), "/forget yes")
        await world.stop()
        await restore_bot(release / "hanpan.db.gz", world.database_url, world.clock, replace=True)
        await world.start()
        assert (await world.ask(lambda: PersonRow.get(id=1))).account
