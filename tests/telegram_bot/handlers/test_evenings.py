"""An evening, as its host and its guests meet it."""

import pytest

from core.games import Move
from core.storage.models import TableRow
from core.tables.service import Actor
from tests.harness.evening import NAMES, Party
from tests.harness.player import board, from_bot, labels
from tests.telegram_bot.handlers.party import offers, say
from tests.telegram_bot.test_restoring import go_back, save

MINUTE, HOUR = 60, 3600


async def begun(world, size, words="tichu untimed", **more):
    party = await Party.gather(world, size, words, **more)
    await party.say(party.host, "/begin")
    return party


async def test_nine_play_two_games_on_one_board_and_have_a_winner(world):
    party = await Party.gather(world, 9, "tichu 500 untimed")
    ann, bo, *_, ivy = party.people
    assert "9 people, 2 tables · one sits out" in party.board.text and "500" in party.board.text
    assert "up to the host, Ann" in await party.tap(bo, "Start game 1")
    sign_up = party.board
    ann.tap("Start game 1", sign_up)
    assert "already been started" in await party.tap(ann, "Start game 1", sign_up)

    assert [m for m in from_bot(party.group) if "#1" in m.text or "#2" in m.text] == [party.board]
    assert "Sitting out: Ivy" in party.board.text and not party.board.silent
    notice = from_bot(ivy.private)[-1]
    assert "sit out game 1" in notice.text and str(notice.entities).count("/t/") == 2
    assert all(offers(person.screen, "Grand") for person in party.people[:8])

    first, _ = (await party.view()).unfinished
    await party.finish(first)
    assert "#1 · Conceded" in party.board.text and "#2 · Playing" in party.board.text
    done = party.at(first.seats[0])
    assert not offers(done.screen, "Rematch") and "no rematch" in await say(world, done, "/rematch")
    assert "place 1, with +1" in await party.tap(done, "Standings", done.private)
    assert "Still playing: #2" in await party.tap(done, "Next game", done.private)
    await party.finish()
    assert offers(party.board, "Start game 2") and not party.board.silent

    await party.tap(ann, "Next game", ann.private)
    assert "Sitting out: Hal" in party.board.text
    await party.finish()
    await party.tap(ann, "Menu", party.board)
    await party.tap(ann, "End the evening")
    await party.tap(ann, "End the evening")
    evening = await party.view()
    assert sum(each.games for each in evening.standings) == 16
    assert f"🏆 {evening.name(evening.leaders[0], 'en')}" in party.board.text
    assert not labels(party.board) and "the evening!" in from_bot(ivy.private)[-1].text
    assert "evening is over" in await world.answer(bo.press(sign_up, "c:join #e1"))


async def test_buttons_alone_open_it_and_set_its_options(world):
    party = Party(world, world.people(*NAMES[:6]))
    ann, *others = party.people
    await party.say(ann, "/evening")
    await party.tap(ann, "Tichu")
    for person in others:
        await party.tap(person, "Join", party.board)
    assert "2 tables · 2 🤖" in party.board.text
    await party.tap(ann, "Menu", party.board)
    for label in "People only", "Untimed", "✕ Fay", "Yes, remove":
        await party.tap(ann, label)
    assert "5 people, one table · one sits out" in party.board.text
    assert "Untimed" in party.board.text and "taken you off" in others[-1].private.messages[-1].text
    assert "up to the host" in await world.answer(
        others[0].press(party.board, "c:set #e1 computers true")
    )


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/evening chess", "no game “chess”"), ("/evening tichu fast", "no option “fast”")],
)
async def test_a_wrong_word_is_named(world, command, answer):
    party = Party(world, world.people("Ann"))
    assert answer in await party.say(party.host, command)
    assert "group" in await say(world, party.host, "/evening tichu")


async def test_a_crowded_lobby_is_told_of_evenings_and_becomes_one(world):
    ann, *others = world.people(*NAMES[:9])
    party = Party(world, [ann, *others])
    await world.open_table("/tichu 500", ann, *others, where=party.group, begin=False)
    assert "/evening" in board(party.group).text
    assert "up to the host" in await party.tap(others[0], "Make it an evening")
    await party.tap(ann, "Make it an evening")
    assert "9. Ivy" in party.board.text and "500" in party.board.text
    assert (await world.table()).stage == "closed"


async def test_commands_go_to_a_newer_lobby_and_then_back_to_the_evening(world):
    party = await Party.gather(world, 2, absent=2)
    ann, _, cy, di = party.people
    await party.say(cy, "/kuhhandel")
    await party.say(di, "/join")
    assert (await party.table(1)).names == ("Cy", "Di")
    await party.say(cy, "/end")
    await party.say(di, "/join")
    assert "3. Di" in party.board.text
    await party.say(ann, "/evening kuhhandel")
    assert any("already has an evening" in m.text for m in from_bot(party.group)[-2:])


async def test_the_twenty_fifth_is_refused_and_the_longest_board_can_be_sent(world):
    people = [world.person("😀" * 15 + chr(0x1F600 + n), "ko") for n in range(25)]
    party = Party(world, people)
    await party.say(party.host, "/evening 티츄 무제한")
    queries = [person.tap("참가", party.board) for person in people[1:]]
    await world.settle()
    assert "24명까지" in queries[-1].text
    await party.say(party.host, "/begin")
    await party.finish()
    assert "2번째 판 시작" in labels(party.board) and party.board.text.count("1판 ") == 24


async def test_unfinished_games_stop_only_if_the_host_says_so(world):
    party = await begun(world, 4)
    assert "will stop, and will not count: #1" in await party.say(party.host, "/begin")
    assert len((await party.view()).sets) == 1
    await party.tap(party.host, "Start game 2")
    stages = await world.ask(lambda: TableRow.all().values_list("stage", flat=True))
    assert stages == ["ended", "playing"] and not (await party.view()).standings


async def test_whoever_walks_away_is_off_the_list_and_nobody_gets_a_second_seat(world):
    party = await begun(world, 8, absent=1)
    first, second = (await party.view()).unfinished
    leaver = party.at(first.seats[0])
    await say(world, leaver, "/leave yes")
    assert len((await party.view()).here) == 7
    assert "another of this evening" in await party.say(party.at(second.seats[0]), "/join #1")
    assert "next game" in await party.tap(party.people[-1], "Join", party.board)
    assert "In from the next game: Ivy" in party.board.text


async def test_nobody_waits_for_somebody_who_has_not_opened_the_private_chat(world):
    party = await Party.gather(world, 4)
    shy = world.person("Shy", started=False)
    shy.join(party.group)
    await party.say(shy, "/join")
    assert "until they open my private chat: Shy" in party.board.text
    await party.say(party.host, "/begin")
    assert (await world.table()).stage == "playing"
    await party.tap(shy, "Open my private chat", party.board)
    assert "evening's list" in from_bot(shy.private)[-1].text
    assert "until they open" not in party.board.text
    await party.finish()
    await party.say(party.host, "/begin")
    assert offers(shy.screen, "Grand")


@pytest.mark.long
async def test_anybody_acts_for_an_absent_host_and_an_idle_evening_ends_by_itself(world):
    party = await Party.gather(world, 4)
    bo = party.people[1]
    await world.wait(4 * MINUTE)
    assert "up to the host" in await party.tap(bo, "Start game 1")
    await world.restart(HOUR)
    await world.wait(3 * MINUTE)
    assert "Ann seems to be away" in party.board.text
    await party.tap(bo, "Start game 1")
    await party.finish()
    await party.tap(bo, "Start game 2")
    await world.wait(5.9 * HOUR)
    assert (await party.view()).unfinished
    await world.wait(0.2 * HOUR)
    assert "win the evening!" in party.board.text and (await world.table()).stage == "ended"


async def test_hosting_passes_on_and_the_last_to_leave_closes_the_sign_up(world):
    party = await Party.gather(world, 2)
    ann, bo = party.people
    ann.leave(party.group)
    await world.settle()
    assert "1. Bo · host" in party.board.text
    assert "at least 2 people" in await party.say(bo, "/begin")
    await party.say(bo, "/leave")
    assert any("sign-up has closed" in message.text for message in from_bot(party.group))


async def test_an_admin_may_end_it_and_a_guest_may_not(world):
    party = Party(world, world.people("Admin", "Bo", "Cy"))
    admin, bo, cy = party.people
    await party.say(bo, "/evening kuhhandel")
    await party.say(cy, "/join")
    assert "up to the host" in await party.say(cy, "/end yes")
    await party.say(admin, "/end yes")
    assert (await party.view()).stage == "closed"


async def test_another_group_cannot_reach_it(world):
    party = await Party.gather(world, 2)
    stranger = Party(world, world.people("Zed"))
    for command in "/join #e1", "/watch #e1", "/end #e1 yes", "/status #ex":
        assert "does not exist" in await stranger.say(stranger.host, command)
        assert "does not exist" in await say(world, stranger.host, command)
    assert len((await party.view()).here) == 2


async def test_it_is_played_on_score_sheets(world):
    party = await begun(world, 6, "tichu score 200")
    (table,) = (await party.view()).unfinished
    assert "Sitting out: Eli, Fay" in party.board.text
    writer = table.seats[0].person.id
    prompt = (await party.table(table.id, writer)).view.chances[0]
    submit = world.bot.services.tables.submit
    await world.ask(lambda: submit(table.id, Actor(writer), prompt, Move.parse("* round double 0")))
    await world.wait(15)
    assert "To be confirmed" in party.board.text and "200" in party.board.text
    rival = party.at(table.seats[1])
    await party.tap(rival, "Confirm", rival.private)
    assert [each.margin for each in (await party.view()).standings] == [200, 200, -200, -200]


async def test_the_board_follows_a_new_address_a_new_language_and_a_supergroup(world):
    party = await begun(world, 4)
    world.bot.services.links.viewer = "https://elsewhere.example"
    await world.ask(world.bot.services.delivery.redraw)
    await world.settle()
    assert "elsewhere.example/e/" in str(party.board.entities)
    party.host.upgrade(party.group)
    await party.say(party.host, "/language ko")
    assert "티츄 모임" in party.boards[-1].text and party.boards[-1].chat_id == party.group.id


async def test_a_restore_takes_it_back_but_not_an_old_address_or_a_forgotten_person(
    world, tmp_path
):
    party = await begun(world, 5)
    ann, *_, eli = party.people
    await party.finish()
    backup, withdrawn = await save(world, tmp_path / "saved"), (await party.view()).key
    await party.say(ann, "/begin")
    await party.say(ann, "/renew")
    await say(world, eli, "/forget yes")
    renewed = (await party.view()).key
    assert renewed != withdrawn and renewed in str(party.board.entities)
    assert "Eli" not in party.board.text
    await go_back(world, backup)
    assert (await party.view()).key == renewed and "Eli" not in party.board.text
    assert "evening has gone back" in from_bot(party.group)[-2].text
    await party.tap(ann, "Start game 2", party.board)
    assert len((await party.view()).here) == 4 and (await party.view()).unfinished


async def test_a_group_that_may_no_longer_play_starts_no_more_games(world):
    party = await Party.gather(world, 4)
    world.config["public"] = False
    await world.restart()
    await party.say(party.host, "/begin")
    await world.wait(2 * MINUTE)
    assert (await party.view()).stage == "closed" and not await world.table()


@pytest.mark.parametrize("opening", ["/evening tichu", "/kuhhandel"])
async def test_a_slow_double_tap_takes_only_one_person_off_a_list(world, opening):
    party = Party(world, world.people(*NAMES[:5]))
    ann, *others = party.people
    await party.say(ann, opening)
    for person in others:
        await party.say(person, "/join")
    await party.say(ann, "/menu")
    menu = from_bot(party.group)[-1]
    rows = menu.keyboard.inline_keyboard[::-1]
    height = next(n for n, row in enumerate(rows) if row[0].text.endswith("Bo"))
    for _ in range(2):
        for row in menu.keyboard.inline_keyboard[::-1][height : height + 1]:
            await world.press(ann, menu, row[0].callback_data)
        await world.settle()
    assert menu.text == "Take Bo off the list?"
    assert menu.keyboard.inline_keyboard[::-1][1:] == rows[1:]
    await world.press(ann, menu, menu.keyboard.inline_keyboard[-1][0].callback_data)
    await world.settle()
    listed = from_bot(party.group)[-1].text
    assert [name for name in NAMES[:5] if f". {name}" in listed] == ["Ann", "Cy", "Di", "Eli"]


async def test_a_tables_first_player_has_only_one_vote_to_end_it(world):
    party = await begun(world, 4)
    (table,) = (await party.view()).unfinished
    first, second, third, _ = map(party.at, table.seats)
    assert "It takes most of the players" in await say(world, first, "/end")
    for person in first, second:
        await say(world, person, "/end yes")
    assert (await party.table(table.id)).end_votes == (0, 1)
    await say(world, third, "/end yes")
    assert (await party.table(table.id)).stage == "ended"


async def test_a_sheet_that_nobody_confirms_counts_after_ten_minutes(world):
    party = await begun(world, 4, "tichu score 200")
    (table,) = (await party.view()).unfinished
    writer = table.seats[0].person.id
    prompt = (await party.table(table.id, writer)).view.chances[0]
    submit = world.bot.services.tables.submit
    await world.ask(lambda: submit(table.id, Actor(writer), prompt, Move.parse("* round double 0")))
    await world.wait(9 * MINUTE)
    assert "10 minutes" in party.at(table.seats[1]).screen.text
    await world.wait(2 * MINUTE)
    assert [each.points for each in (await party.view()).standings] == [1, 1, -1, -1]
