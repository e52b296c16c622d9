import re

import pytest

from core.games import GAMES
from core.players import decide
from core.storage.models import GroupRow, MoveRow
from core.tables.people.profiles import MOST_TABLES
from core.text import LANGUAGES
from telegram_bot import limits
from telegram_bot.handlers.routes import COMMANDS
from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import auction, live_message, offers, say, tap


async def test_the_command_menus_are_in_both_languages_and_every_entry_works(world):
    await world.settle()
    menus = world.sandbox.menus
    assert {language for _, language in menus} == {"", "ko"}
    assert {entry["command"] for menu in menus.values() for entry in menu} == set(COMMANDS)


async def test_help_lists_every_command(world):
    ann = world.person("Ann")
    for chat in ann.create_group("Friday"), ann.private:
        assert set(re.findall(r"/(\w+)", await say(world, ann, "/help", chat))) == set(COMMANDS)


async def test_commands_that_change_little_or_nothing_are_answered_at_a_table(world):
    group, ann, *_ = await auction(world, "untimed")
    for chat in group, ann.private:
        for name in "back", "resume", "pause", "back", "resume", "withdraw", "join", "status":
            await say(world, ann, f"/{name}", chat)
            assert chat.messages[-1].author.is_bot, name


async def test_a_forwarded_command_and_another_bots_are_not_obeyed(world):
    ann, bo = world.people("Ann", "Bo")
    group = await world.open_table("/tichu", ann, begin=False)
    ann.forward(bo.say("/forget yes"))
    world.other_bot("Other").say("/join@hanpan_bot", group)
    await world.settle()
    assert any("not on a forwarded" in message.text for message in from_bot(ann.private))
    assert "1. Ann · host\n\n" in live_message(group).text


async def test_a_host_can_keep_the_bot_to_their_own_groups(world):
    ann, zed = world.people("Ann", "Zed")
    ours, theirs = ann.create_group("Friday"), zed.create_group("Elsewhere")
    world.config["groups"] = frozenset([ours.id])
    await world.restart()
    assert f"adds {theirs.id} to HANPAN_GROUPS" in await say(world, zed, "/tichu", theirs)
    for person in ann, zed:
        assert "This bot is private" in await say(world, person, "/tichu")
    assert await world.table() is None
    ann.upgrade(ours)
    await world.restart()
    assert "Tichu #1" in await say(world, ann, "/tichu", ours)
    assert "Tichu #2" in await say(world, ann, "/tichu")


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/tables", "at no table"), ("/end yes", "ended"), ("/forget yes", "are erased")],
)
async def test_a_game_that_no_longer_replays_is_ended_and_blocks_nothing(world, command, answer):
    group, ann, *_ = await auction(world, "untimed")
    await world.wait(5)
    await world.ask(lambda: MoveRow.filter(number=1).update(text="0 juggle"))
    await world.restart()
    await say(world, ann, command)
    assert any(answer in message.text for message in from_bot(ann.private))
    assert (await world.table()).stage == "ended"
    assert "ended early" in live_message(group).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_is_answered_wherever_it_is_typed(world, language):
    ann = world.person("Ann", language)
    group = ann.create_group("Friday")
    await world.settle()
    for chat in group, ann.private:
        for name in sorted(set(COMMANDS) - set(GAMES)):
            await say(world, ann, f"/{name}", chat)
            assert chat.messages[-1].author.is_bot, name


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_rules_are_leafed_through_in_one_message(world, language):
    ann = world.person("Ann", language)
    for game in GAMES:
        pages = [await say(world, ann, f"/rules {game}")]
        message = from_bot(ann.private)[-1]
        while offers(message, "▶"):
            await tap(world, ann, "▶", message)
            pages.append(message.text)
        assert len(set(pages)) == len(pages) > 2
        await tap(world, ann, message.keyboard.buttons[-1].text, message)
        assert (await world.table()).game == game


@pytest.mark.parametrize(
    ("viewer", "who"),
    [
        ("http://127.0.0.1:8000", "only on the computer that runs the bot"),
        ("http://192.168.0.7:8000", "only on the same Wi-Fi"),
        ("https://example.org/games", "Anyone with this link"),
    ],
)
async def test_watch_says_who_can_open_its_link(world, viewer, who):
    world.config["viewer_url"] = viewer
    await world.restart()
    group, ann, _, _ = await auction(world)
    answer = await say(world, ann, "/watch", group)
    assert f"{viewer}/t/{(await world.table()).key}\n" in answer
    assert who in answer
    assert not world.sandbox.refusals


async def test_the_last_message_tells_the_best_moment_and_stats_count_the_game(world):
    group, ann, _, _ = await auction(world, "untimed")
    assert "No rated game" in await say(world, ann, "/stats", group)

    def play_out(table):
        while not table.game.over:
            table.apply(decide(table.name, "normal", table.game.view(min(table.game.asked))).move)

    await world.ask(lambda: world.bot.services.tables._repository.change(1, play_out))
    await world.settle()
    last, link = live_message(group), f"/t/{(await world.table()).key}/replay?move="
    assert all(sign in last.text for sign in ("🏆", "×", "✨", link))
    assert not last.silent
    stats = await say(world, ann, "/stats", group)
    assert all(part in stats for part in ("Kuhhandel · 1 game", "won 1 of 1", "/g/"))


async def test_only_an_admin_renews_the_groups_addresses(world):
    group, ann, bo, _ = await auction(world, "untimed")

    async def keys():
        row = await world.ask(GroupRow.first)
        return {(await world.table()).key, row.key, row.television_key}

    old = await keys()
    assert "Only the group's admins" in await say(world, bo, "/renew", group)
    assert await keys() == old
    await say(world, ann, "/renew", group)
    new = await keys()
    assert not new & old
    shown = await say(world, bo, "/tv", group) + await say(world, bo, "/stats", group)
    shown += str(live_message(group).keyboard)
    assert all(key in shown for key in new)


@pytest.mark.sqlite
async def test_forget_leaves_no_name_and_no_id_on_the_disk(world, tmp_path):
    ann, bo, cy = world.people("Ann", "Bartholomew", "Cy")
    group = await world.open_table("/kuhhandel untimed", ann, bo, cy)
    await say(world, bo, "/tichu")

    def traces():
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("hanpan.db*"))
        return [t in stored for t in (b"Bartholomew", bo.id.to_bytes(6), str(bo.id).encode())]

    assert traces() == [True, True, False]
    await say(world, bo, "/forget")
    await tap(world, bo, "Erase me")
    assert traces() == [False, False, False]
    assert "Bartholomew" not in live_message(group).text
    assert "are erased" in from_bot(bo.private)[-1].text


async def test_a_flood_of_taps_is_refused_and_every_one_is_answered(world):
    _, _, bo, cy = await auction(world, "untimed")
    burst, _ = limits.TAPS
    taps = [bo.press(live_message(bo.private), "c:peek #1") for _ in range(burst + 20)]
    await tap(world, cy, "Pass")
    assert 15 < sum("too many" in query.text for query in taps) <= 21
    assert (await world.moves())[-1] == "2 pass"


async def test_a_flood_of_commands_gets_one_refusal(world):
    ann = world.person("Ann")
    for number in range(60):
        ann.say(f"/nonsense{number}")
    await world.settle()
    assert sum("too many" in message.text for message in from_bot(ann.private)) == 1


async def test_open_tables_are_limited_for_a_person_and_for_a_group(world):
    ann, bo = world.people("Ann", "Bo")
    group = ann.create_group("Friday", bo)
    for _ in range(MOST_TABLES):
        await say(world, ann, "/tichu", group)
    assert f"already at {MOST_TABLES} tables" in await say(world, ann, "/kuhhandel")
    assert f"already has {MOST_TABLES} open" in await say(world, bo, "/tichu", group)
    assert "Which table?" in await say(world, bo, "/join", group)


async def test_an_open_question_comes_back_below_a_plain_answer(world):
    _, _, bo, _ = await auction(world, "untimed")
    for command in "/nonsense", "/help":
        await say(world, bo, command)
        assert bo.private.messages[-1] is live_message(bo.private)
