import pytest

from core.storage.models import GroupRow, PersonRow
from core.tables.public.views import Stage
from telegram_bot.models import RoomRow
from tests.contract.playing import random_game
from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import say, tap
from tests.viewer.staging import Judge, moment, staged

TICHU = random_game("tichu", 4, {"target": 500})
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)


@pytest.fixture
def judge(world):
    world.config["run"] = Judge(seconds=1)
    return world.config["run"]


async def a_result(world, **settings):
    """Ann and Bo ended their game after one round. Cy looked on."""
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    group = ann.create_group("Friday", bo, cy)
    await world.settle()

    async def store():
        await GroupRow.all().update(language="en")
        seated = [(await PersonRow.get(name=name)).id for name in ("Ann", "Bo")] + [None] * 2
        there = {"seated": seated, "group": await GroupRow.get(), "stage": Stage.ENDED}
        await RoomRow.create(table_id=(await staged(TICHU, SECOND_DEAL, **there, **settings)).id)

    await world.ask(store)
    await world.restart()
    await world.settle()
    return group, ann, bo, cy


def reviews(person):
    return [message.text for message in from_bot(person.private) if "Your review" in message.text]


async def test_the_button_gives_the_asker_their_own_three_even_across_a_restart(world, judge):
    group, ann, bo, _ = await a_result(world)
    in_group = len(from_bot(group))
    assert "private chat" in await world.answer(ann.tap("Review", group))
    await world.until(lambda: reviews(ann), within=5)
    assert "3 of your" in reviews(ann)[0]
    await world.restart()
    await world.wait(200)
    _, whole = reviews(ann)
    assert whole.count("Better") == 3 and not reviews(bo) and len(from_bot(group)) == in_group

    judged = len(judge.seen)
    assert (await say(world, bo, "/review")).count("Better") == 3
    assert len(judge.seen) == judged and reviews(bo) != [whole]


async def test_an_onlooker_starts_the_review_for_the_page(world, judge):
    group, *_, cy = await a_result(world)
    assert "/watch" in await tap(world, cy, "Review", group)
    await world.wait(3)
    assert judge.seen and not reviews(cy)


async def test_a_table_that_keeps_its_secrets_has_no_button_and_says_why(world, judge):
    group, ann, *_ = await a_result(world, reveal=False)
    assert "Review" not in repr(from_bot(group)[-1].keyboard)
    assert "keeps its secrets" in await say(world, ann, "/review", group)
    assert not judge.seen
