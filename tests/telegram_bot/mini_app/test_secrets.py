"""Change what a seat cannot know, and all that it is sent stays the same, and so does when."""

import asyncio
import re

import pytest
from msgspec.structs import replace

from core.games import Move
from core.storage.models import TableRow, new_key
from core.tables.public.views import Stage
from telegram_bot.mini_app import controls_of
from telegram_bot.mini_app.api import ENDPOINTS, HOME_ENDPOINTS
from telegram_bot.mini_app.frames import Frames, as_it_was, page_of
from telegram_bot.mini_app.panels import QUESTIONS
from tests.contract.playing import random_game, twin_of, up_to
from tests.telegram_bot.mini_app.test_frames import table_of
from tests.viewer.announced import announced
from tests.viewer.staging import SETUPS, moment, reviewed
from tests.viewer.test_secrets import EACH_GAME, twins

ME = 1


async def all_that_is_sent(site, record):
    """Every route's answer and its delay; the poll's while the record's last move is made."""
    world, sent = site.world, []
    await world.ask(lambda: TableRow.filter(key="k").update(key=new_key()))
    seats = await site.stage(
        record, len(record.moves) - 1, display={"counting": True}, hints=True, key="k"
    )
    me, last = seats[ME], Move.parse(record.moves[-1])

    async def note(name, asking):
        began, answer = world.clock.now(), await asking
        body = {key: value for key, value in answer.json().items() if key != "time"}
        unnumbered = re.sub(r"#\d+", "#", str(body))  # Each of the twins has a table of its own.
        sent.append((name, answer.status_code, unnumbered, round(world.clock.now() - began, 1)))
        return body

    def make_last(table):
        table.apply(last)

    cursor = (await note("updates", me.get("updates")))["cursor"]
    polling = asyncio.create_task(note("updates", me.get("updates", **cursor)))
    home = site.seat(me.person, "home")
    cursor = (await note("home updates", home.get("updates")))["cursor"]
    at_home = asyncio.create_task(note("home updates", home.get("updates", **cursor)))
    await world.wait(1)
    await world.ask(lambda: site.tables._repository.change(site.table.id, make_last))
    await asyncio.gather(polling, at_home)
    sent.sort()
    await note("home panel", home.get("panel", name=f"rules-{record.game}"))
    await note("home command", home.post("command", line="concede"))
    for line in "nudge", "rematch":
        await note("command", me.post("command", line=line))
    await note("seat", me.get("seat"))
    for name in *controls_of(record.game).panels(site.table.view()), "menu", "rules", *QUESTIONS:
        await note("panel", me.get("panel", name=name))
    for words in "play DRG", "play 2g", "bid 990", "pay 500", "counter 500":
        await note("move", me.post("move", prompt="play1", move=f"{ME} {words}"))
    await note("preset", me.post("preset", prompt="call1", name="tichu-pass-forced", value="no"))
    await note("draft", me.post("draft", prompt="call1", move=f"{ME} play DRG"))
    await note("pick", me.post("pick", prompt="call1", word="cards"))
    await note("react", me.post("react", name="good"))
    for name in "hint", "back", "resume":
        await note(name, me.post(name))
    await note("panel", me.get("panel", name="review"))
    await note("command", me.post("command", line="pause"))
    assert {name for name, *_ in sent} == {*ENDPOINTS, *(f"home {name}" for name in HOME_ENDPOINTS)}
    return sent


@pytest.mark.parametrize("setup", SETUPS, ids=str)
async def test_no_route_tells_a_seat_anothers_secret(site, world, setup):
    pairs = list(twins(random_game(setup.game, setup.seats, setup.options), ME))
    assert pairs
    sent = []
    for record in pairs[-1]:
        async with site.outage():
            await world.restart()
        sent.append(await all_that_is_sent(site, record))
    assert sent[0] == sent[1]


def test_no_moment_tells_a_secret_by_its_words_its_sound_or_its_pause():
    def sent(record, seat):
        table = table_of(record, record.replay(), "en").view(seat + 1)
        return Frames("").of(table).frame, page_of(table, "").moments(2)

    compared = set()
    for kind, ending in announced():
        if ending.replay().over:
            continue
        # A round's end leaves no secret, so it is looked at together with the next deal.
        dealt = replace(ending, moves=(*ending.moves, ending.moves[0]))
        record = dealt if kind in ("round", "double") else ending
        for seat in range(len(record.players)):
            if twin := twin_of(record, seat):
                _, moments = one = sent(record, seat)
                assert one == sent(twin, seat)
                compared |= {moment.kind for moment in moments} & {kind}
                break
    assert compared == {kind for kind, _ in announced()}


@pytest.mark.parametrize("setup", EACH_GAME, ids=str)
def test_the_win_tells_no_secret_at_a_table_that_keeps_them(setup):
    def sent(record):
        table = table_of(record, record.replay(), "en")
        table.settings = replace(table.settings, reveal=False)
        if not table.result:
            for seat in {*range(setup.seats)} - {*table.side_of(ME)}:
                table.amend(seat, conceded=True)
            table.stop(Stage.FINISHED)
        seen = table.view(ME + 1)
        assert [each.kind for each in page_of(seen, "").moments(0)] in (["win"], ["end"])
        return [Frames("").of(each).frame for each in (as_it_was(seen, seen.view), seen)]

    whole = random_game(setup.game, setup.seats, setup.options)
    pairs = [pair for pair in [*twins(whole, ME), (whole, twin_of(whole, ME))] if pair[1]]
    assert pairs
    for record, twin in pairs:
        assert sent(record) == sent(twin)


async def test_a_finished_review_tells_nothing_of_the_round_in_play(site, world):
    whole = random_game("tichu", 4, {"target": 500})
    record = up_to(whole, moment(whole, lambda view: view.round == 2 and len(view.trick) > 1))
    sent = []
    for one in record, twin_of(record, ME):
        me = (await site.stage(one))[ME]
        await world.ask(lambda: reviewed(site.table))
        answers = [await me.get("panel", name=name) for name in ("review", "review 1", "review 2")]
        sent.append([answer.text.replace(me.key, "") for answer in answers])
    assert sent[0] == sent[1]
    assert all("data-settled" in panel and "again " in panel for panel in sent[0][:2])
