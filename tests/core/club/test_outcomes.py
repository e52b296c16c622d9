"""A result belongs to a person, and says how their rating moved."""

import asyncio

import pytest

from core.club.fixtures import fixtures_with
from core.club.own_results import results_of
from core.games import Move
from core.storage.models import HandoverRow, MoveRow
from core.tables.public.rated import rating_changes, rating_note
from core.tables.saving.rows import load_table
from core.text import Translator
from telegram_bot.screens.links import Links
from telegram_bot.screens.table import display
from tests.core.history.test_review_queue import TICHU
from tests.viewer.staging import a_group, people, staged


async def test_tallies_go_to_who_made_the_moves_and_the_result_to_who_made_most(driver):
    table, ann, bo, cy, di = await driver.game("tichu untimed", people=4)
    await driver.play(table, bo, "grand")
    await driver.service.leave(table, bo)
    ed = await driver.person("Ed", near=table)
    await driver.service.claim_seat(table, ed, 1)
    await driver.service.agree_to_claim(table, di, ed.person, 1)
    for actor in ann, cy:
        await driver.service.concede(table, actor)
    (leaver,), (newcomer,) = [await results_of(a.person, driver.leagues) for a in (bo, ed)]
    assert (leaver.totals.wins, len(leaver.ratings)) == (1, 1)
    assert (newcomer.totals.games, newcomer.ratings) == (0, ())
    seen = await driver.look(table, ed)
    text = display(seen, "en", Links("https://example.org", "bot")).screen.text
    assert "Bo, Di win!" in text and "Ed finished the game for Bo" in text
    assert (seen.me, seen.result_seat) == (1, None)
    (listed,) = (await fixtures_with(seen.group, [table])).values()
    assert listed.names("en") == ["Ann", "Bo", "Cy", "Di"]
    assert {name for name, _ in rating_changes(await driver.look(table))} == {
        "Ann",
        "Bo",
        "Cy",
        "Di",
    }


async def test_a_call_stays_with_its_caller_though_another_plays_the_round_out(driver):
    number, call = next(
        (n, move)
        for n, move in enumerate(map(Move.parse, TICHU.moves))
        if move.verb in ("tichu", "grand")
    )
    table, (caller,) = await staged(TICHU, group=await a_group()), await people("Zed")
    await HandoverRow.create(table_id=table.id, seat=call.seat, person_id=caller, moves=number + 1)
    (outcome,) = (await driver.leagues.ledger(table.group)).outcomes
    heir, called = table.seats[call.seat].person, f"{call.verb}-called"
    whole = table.result.tallies[call.seat]
    assert outcome.people[call.seat] == heir and outcome.tallies[caller][called] == 1
    for name, count in whole.items():
        assert outcome.tallies[caller].get(name, 0) + outcome.tallies[heir].get(name, 0) == count


async def test_a_stand_ins_moves_are_nobodys(driver):
    table, (first,) = await staged(TICHU, group=await a_group()), await people("Zed")
    await HandoverRow.create(table_id=table.id, seat=0, person_id=first, moves=12)
    await MoveRow.filter(number__gte=12, text__startswith="0 ").update(stand_in=True)
    (outcome,) = (await driver.leagues.ledger(table.group)).outcomes
    assert outcome.people[0] == first


async def test_games_that_finish_at_once_are_rated_one_after_the_other(driver):
    first, ann, bo = await driver.game("kuhhandel untimed", people=2)
    group = (await driver.look(first)).group
    second = await driver.service.open(ann, "kuhhandel", group=group)
    await driver.service.join(second, bo)
    await driver.service.start(second, ann, fill=True)
    for table in first, second:
        await driver.service.concede(table, bo)
    await asyncio.gather(*(driver.service.concede(table, ann) for table in (first, second)))
    results = [(await load_table(table)).result for table in (first, second)]
    own = (c for result in results for c in result.ratings if c.person == ann.person)
    one, two = sorted(own, key=lambda change: change.before != 1000)
    now = (await driver.leagues.ratings(group, "kuhhandel"))[ann.person]
    assert (one.before, two.before, two.after) == (1000, one.after, now) and one.gain


@pytest.mark.parametrize(
    ("game", "teams", "options", "note"),
    [
        ("kuhhandel", [None], {}, "one-side"),
        ("kuhhandel", [None, None], {}, "yes"),
        ("kuhhandel", [None, None], {"hints": True}, "hints"),
        ("kuhhandel", [None, None], {"rated": False}, "turned-off"),
        ("tichu", [None, 0], {}, "if-apart"),
        ("tichu", [0, 0], {}, "one-side"),
        ("tichu", [0, 1], {}, "yes"),
        ("tichu", [0, 0, None], {}, "yes"),
    ],
)
async def test_the_lobby_says_whether_the_game_will_be_rated(driver, game, teams, options, note):
    table, *actors = await driver.lobby(game, len(teams))
    for actor, team in zip(actors, teams, strict=True):
        await driver.service.choose_team(table, actor, team)
    await driver.service.set_options(table, actors[0], options)
    tr = Translator("en")
    assert rating_note(await driver.look(table), tr) == tr(f"rated-{note}")
