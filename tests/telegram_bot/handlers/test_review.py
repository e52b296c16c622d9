from functools import partial

import pytest

from core.players.pool import run_here
from core.storage.models import GroupRow, PersonRow, TableRow
from core.tables.public.views import Stage
from core.tables.service import Actor
from telegram_bot.models import RoomRow
from tests.contract.playing import random_game
from tests.harness.match import Match
from tests.harness.player import from_bot, labels
from tests.telegram_bot.handlers.party import say, tap
from tests.viewer.staging import Judge, moment, staged

TICHU = random_game("tichu", 4, {"target": 500})
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)
THIRD_DEAL = moment(TICHU, lambda view: view.round == 3)
FIRST_SCORES = next(game.scores for game in TICHU.steps() if game.settled)


@pytest.fixture
def judge(world):
    world.config["run"] = Judge(seconds=1)
    return world.config["run"]


async def a_result(world, moves=SECOND_DEAL, stage=Stage.ENDED, **settings):
    """Ann and Bo ended their game after one round. Cy looked on."""
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    group = ann.create_group("Friday", bo, cy)
    await world.settle()

    async def store():
        await GroupRow.all().update(language="en")
        seated = [(await PersonRow.get(name=name)).id for name in ("Ann", "Bo")] + [None] * 2
        there = {"seated": seated, "group": await GroupRow.get(), "stage": stage}
        await RoomRow.create(table_id=(await staged(TICHU, moves, **there, **settings)).id)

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
    assert whole.count("Your team has a double victory 6 times in 10, against 1.") == 3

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


async def test_the_game_just_played_is_reviewed_whatever_became_of_its_rematch(world, judge):
    group, ann, *_ = await a_result(world)
    await tap(world, ann, "Rematch", group)
    for command in "/review", "/end", "/review":
        await say(world, ann, command, group)
        await world.wait(200)
    await say(world, ann, "/review")
    assert len(reviews(ann)) == 4 and all("#1" in text for text in reviews(ann))


async def test_a_rounds_result_offers_that_rounds_review(world, judge):
    await world.restart()
    match = await Match(world, TICHU).begin("untimed")
    await match.skip(THIRD_DEAL - 12)
    await match.play(until=THIRD_DEAL)
    await world.settle()
    ann = match.players[0]
    assert "private chat" in await tap(world, ann, "Review round 2", match.group)
    await world.wait(200)
    assert "round 2" in reviews(ann)[-1] and reviews(ann)[-1].count("Round 2 ·") == 3


async def test_a_decision_is_tried_again_in_private_to_the_end_of_its_round(world, judge):
    group, ann, *_ = await a_result(world, SECOND_DEAL + 20, Stage.PLAYING)
    await say(world, ann, "/review")
    await world.wait(200)
    review = next(m for m in reversed(from_bot(ann.private)) if "Your review" in m.text)
    move, in_group = int(review.keyboard.buttons[0].callback_data.split()[-1]), len(from_bot(group))
    assert f"move={move}&seat=0#seat-0" in repr(review.entities)
    world.config["run"] = run_here
    await world.restart()
    for _ in range(2):
        await tap(world, ann, "Try decision 1 again", review)
    table = await world.table()
    assert (table.id, table.group_id, table.title) == (2, None, "")
    assert (await world.moves())[:move] == list(TICHU.moves[:move])
    assert "Practice" in ann.screen.text and "Bo " not in ann.screen.text

    tables = world.bot.services.tables
    while (seen := await world.ask(lambda: tables.look(2, 1))).stage is Stage.PLAYING:
        if prompt := seen.view.question:
            await world.ask(partial(tables.submit, 2, Actor(1), prompt, seen.view.choices()[0]))
        await world.wait(2)
    await world.settle()
    assert seen.view.round == 1 and seen.practice.after == FIRST_SCORES
    assert "This time" in ann.screen.text and "In the game" in ann.screen.text
    assert labels(ann.screen) == ["↩️ Try once more"] and len(from_bot(group)) == in_group
    await tap(world, ann, "Try once more")
    assert (await world.moves())[:move] == list(TICHU.moves[:move])
    assert (await world.table()).id == 3


@pytest.mark.parametrize(
    ("word", "settings", "why"),
    [
        (SECOND_DEAL + 1, {}, "still secret"),
        (5, {"reveal": False}, "still secret"),
        (0, {}, "No player made"),
        (99999, {}, "No player made"),
    ],
)
async def test_only_a_revealed_decision_is_tried_again(world, word, settings, why):
    _, ann, *_ = await a_result(world, SECOND_DEAL + 20, Stage.PLAYING, **settings)
    assert why in await world.answer(ann.press(ann.screen, f"c:again #1 {word}"))
    assert await world.ask(lambda: TableRow.all().count()) == 1
