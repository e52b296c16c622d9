"""Who may ask what, and what a move is answered with."""

import asyncio

import pytest

from core.games import Move
from core.storage.models import TableRow
from core.tables.public.settings import Pace
from core.tables.public.views import Stage
from core.tables.service import Actor
from telegram_bot.mini_app.api import ENDPOINTS, MOST_EACH
from telegram_bot.mini_app.app import MOST_BYTES
from telegram_bot.mini_app.init_data import LIFE
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.site import Site
from tests.viewer.staging import SETUPS, moment

TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
LEAD = moment(TICHU, lambda view: view.stage == "play")


async def leader(site, **settings):
    seats = await site.stage(TICHU, LEAD, **settings)
    return seats[next(iter(site.table.game.asked))], seats


async def every_route(seat):
    calls = {"GET": seat.get, "POST": seat.post}
    answers = [await calls[endpoint.method](name) for name, endpoint in ENDPOINTS.items()]
    return {(answer.status_code, answer.text) for answer in answers}


async def test_only_signed_and_recent_init_data_is_heard(site, world):
    seat, _ = await leader(site)
    good = seat.headers["Authorization"]
    answers = set()
    for header in (
        "",
        "tma ",
        good.replace("tma", "Bearer"),
        good.replace("auth_date=", "auth_date=0"),
    ):
        seat.headers = {"Authorization": header}
        answers |= await every_route(seat)
    seat.headers = {"Authorization": good}
    assert (await seat.get("seat")).status_code == 200
    async with site.outage():
        await world.restart(LIFE + 1)
    ((status, _),) = answers | await every_route(seat)
    assert status == 401


async def test_a_stranger_cannot_tell_a_table_from_none(site, world):
    seat, _ = await leader(site)
    known, unknown = world.person("Eve"), world.person("Zed", started=False)
    await world.settle()
    answers = set()
    for person, key in (
        (known, seat.key),
        (unknown, seat.key),
        (seat.person, "none"),
        (known, "%00"),
    ):
        answers |= await every_route(site.seat(person, key))
    assert [status for status, _ in answers] == [403]


async def test_a_key_that_was_replaced_opens_nothing(site, world):
    seat, _ = await leader(site)
    assert (await seat.get("seat")).status_code == 200
    await world.ask(lambda: TableRow.all().update(key="new"))
    await world.ask(lambda: site.tables.people.update(seat.person.id, name="Renamed"))
    assert (await seat.get("seat")).status_code == 403


@pytest.mark.parametrize("setup", [s for s in SETUPS if s.seats in (4, 6)], ids=str)
async def test_a_record_is_played_through_the_choices_prompts(site, world, setup):
    record = random_game(setup.game, setup.seats, setup.options)
    seats = await site.stage(record, 1)
    for _ in range(25):
        await world.wait(1)
        offered = [(seat, choice) for seat in seats for choice in (await seat.choices())[-1:]]
        if offered:
            seat, choice = offered[0]
            assert (await seat.post("move", **choice)).status_code == 200
            assert choice["move"] in await world.moves()
    assert len(await world.moves()) > 15


async def test_each_kind_of_bad_move_has_its_status_and_changes_nothing(site, world):
    seat, _ = await leader(site, language="ko")
    state = (await seat.get("seat")).json()
    me, choice = state["seat"], state["choices"][0]
    assert state["over"] is False
    for status, body, said in [
        (403, {"move": f"{(me + 1) % 4} pass"}, "다른 자리"),
        (403, {"move": "* collect"}, "다른 자리"),
        (409, {"prompt": "play1"}, ""),
        (422, {"move": f"{me} pass"}, "패스"),
        (422, {"move": f"{me} play 1x"}, "1x"),
        (422, {"move": "nonsense"}, "nonsense"),
        (422, {"move": 7}, "move"),
        (422, {"prompt": "?"}, "?"),
        (413, {"move": "x" * MOST_BYTES}, "4,096"),
    ]:
        answer = await seat.post("move", **choice | body)
        assert answer.status_code == status and said in answer.json()["reason"], body
    for content in b"", b"\xff", b"[" * 4000, b'{"prompt": "play9", "move": "\\ud800"}':
        answer = await site.client.post(
            f"/play/{seat.key}/move", content=content, headers=seat.headers
        )
        assert answer.status_code == 422
    assert len(await world.moves()) == LEAD


async def test_a_body_of_no_stated_length_is_read_no_further_than_the_limit(site):
    async def endless():
        for _ in range(100):
            yield b" " * 1000
        pytest.fail("It was read far past the limit.")

    seat, _ = await leader(site)
    answer = await site.client.post(
        f"/play/{seat.key}/move", content=endless(), headers=seat.headers
    )
    assert answer.status_code == 413 and "4,096" in answer.json()["reason"]


async def test_a_move_that_is_sent_twice_at_once_is_made_once(site, world):
    seat, _ = await leader(site)
    choice = (await seat.choices())[0]
    answers = await asyncio.gather(*(seat.post("move", **choice) for _ in range(2)))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert (await world.moves())[LEAD:] == [choice["move"]]


async def test_the_app_and_the_chat_share_one_budget_of_taps(site, world):
    seat, _ = await leader(site)
    choice = (await seat.choices())[0]
    while world.bot.dispatcher.taps.allows(seat.person.id):
        pass
    assert (await seat.post("move", **choice)).status_code == 429
    await world.wait(1)
    assert (await seat.post("move", **choice)).status_code == 200


async def test_one_person_holds_only_so_many_polls(site):
    seat, _ = await leader(site)
    await seat.poll()
    polls = [seat.get("updates", **seat.cursor) for _ in range(MOST_EACH + 2)]
    statuses = [(await answer).status_code for answer in asyncio.as_completed(polls)]
    assert statuses == [429] * 2 + [200] * MOST_EACH


async def test_a_paused_table_takes_no_move_until_it_is_continued(site, world):
    seat, _ = await leader(site)
    choice = (await seat.choices())[0]
    person = await world.ask(lambda: site.tables.people.with_account(seat.person.id))
    await world.ask(lambda: site.tables.pause(site.table.id, Actor(person.id)))
    assert (await seat.post("move", **choice)).status_code == 409
    assert await seat.choices() == []
    assert (await seat.post("resume")).status_code == 200
    assert (await seat.post("move", **choice)).status_code == 200


async def test_a_stopped_game_is_over(site):
    (seat, *_) = await site.stage(TICHU, LEAD, stage=Stage.ENDED)
    state = (await seat.get("seat")).json()
    assert (state["over"], state["choices"]) == (True, [])


async def test_a_hint_is_a_legal_move_in_words(site):
    seat, _ = await leader(site, hints=True)
    hint = (await seat.post("hint")).json()
    assert hint["lines"] and (await seat.move(hint["move"])).status_code == 200


async def test_a_pass_in_advance_is_made_when_the_turn_comes(site, world):
    seat, seats = await leader(site)
    single = next(c for c in await seat.choices() if c["move"].split()[2] not in ("DOG", "MAH"))
    await seat.post("move", **single)
    following = (Move.parse(single["move"]).seat + 1) % 4
    preset = {"prompt": f"trick{LEAD + 1}", "name": "tichu-pass-trick", "value": str(LEAD + 1)}
    assert (await seats[following].post("preset", **preset | {"name": "other"})).status_code == 422
    assert (await seats[following].post("preset", **preset)).status_code == 200
    await world.wait(7)
    assert (await world.moves())[-1] == f"{following} pass"


async def test_a_time_out_makes_the_move_that_was_picked(site, world):
    seat, seats = await leader(site, pace=Pace.LIVE)
    *_, choice = (c for c in await seat.choices() if " play " in c["move"])
    other = next(other for other in seats if other is not seat)
    assert (await other.post("draft", prompt="call1", move=choice["move"])).status_code == 403
    assert (await seat.post("draft", **choice)).status_code == 200
    await world.wait(120)
    assert (await world.moves())[LEAD] == choice["move"]


@pytest.mark.parametrize("dropped", [True, False])
async def test_a_time_out_makes_the_last_pick_that_any_device_left_standing(site, world, dropped):
    seat, _ = await leader(site, pace=Pace.LIVE)
    *_, second, first = (c for c in await seat.choices() if " play " in c["move"])
    await seat.post("draft", **first, device="phone")
    await seat.post("draft", **second, device="tablet")
    if dropped:
        await seat.post("draft", prompt=second["prompt"], move="", device="tablet")
    await world.wait(120)
    assert (await world.moves())[LEAD] == (first if dropped else second)["move"]


async def test_the_page_is_the_same_for_every_table_and_may_be_framed_by_telegram(site):
    seat, _ = await leader(site)
    mine, other = [await site.client.get(f"/play/{key}") for key in (seat.key, "none")]
    assert mine.status_code == 200 and mine.text == other.text
    assert (
        "frame-ancestors 'self' https://web.telegram.org" in mine.headers["content-security-policy"]
    )


async def test_a_standby_answers_503(site, world):
    seat, _ = await leader(site)
    standby = Site(world)
    async with standby.client:
        assert {status for status, _ in await every_route(standby.seat(seat.person, seat.key))} == {
            503
        }
        assert (await standby.client.get(f"/play/{seat.key}")).status_code == 503
