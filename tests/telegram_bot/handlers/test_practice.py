"""Lessons, and trying a decision again, through the chat's buttons."""

from importlib import import_module

import pytest

from core.club.own_results import results_of
from core.games.tichu.cards import DOG
from core.lessons import LESSONS, lesson_of
from core.tables.actions import time_limits
from core.text import LANGUAGES, Translator
from telegram_bot.screens.tichu.drafts import spell
from tests.harness.player import as_screen, board, labels

MOST_TAPS = 8


async def tap(world, person, label, where=None):
    answer = await world.answer(person.tap(label, where))
    await world.settle()
    return answer


async def learning(world, game, language="en"):
    ann = world.person("Ann", language)
    ann.say(f"/learn {game}")
    await world.settle()
    return ann


async def take(world, person, lesson, steps=None):
    """Do as each note says. Gives the number of taps."""
    buttons, taps = import_module(f"tests.telegram_bot.screens.{lesson.game}.find_button"), 0
    for game in lesson.steps():
        if not (step := lesson.step(game.moves)) or (steps and step.number > steps):
            continue
        assert f"{step.number}/{len(lesson.notes)}" in person.screen.text
        for _ in range(MOST_TAPS):
            if len(await world.moves()) == game.moves:
                screen = as_screen(person.screen)
                button = buttons.next_step(step.move, game.view(lesson.seat), None, screen)
                await world.press(person, person.screen, button.data)
                await world.settle()
                taps += 1
    return taps


@pytest.mark.parametrize("game", LESSONS)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_lesson_is_taken_with_buttons_and_ends_in_a_real_game(world, game, language):
    ann, lesson, tr = await learning(world, game, language), lesson_of(game), Translator(language)
    assert await take(world, ann, lesson) <= 2 * len(lesson.notes)
    assert await world.moves() == list(lesson.moves)
    assert tr("lesson-done") in ann.screen.text

    ann.say("/rematch")
    await world.settle()
    assert ann.private.messages[-1].text == tr("rematch-none")
    leagues, me = world.bot.services.leagues, 1
    assert await world.ask(lambda: results_of(me, leagues)) == ()

    await tap(world, ann, tr("button-lesson-game"))
    table = await world.table()
    assert (table.game, table.stage, table.practice) == (game, "playing", "")
    assert tr("button-hint") in labels(ann.screen)


async def test_another_legal_move_gets_a_word_on_why_not_and_an_illegal_one_the_rule(world):
    ann = await learning(world, "tichu")
    await take(world, ann, lesson_of("tichu"), steps=4)
    assert "each move yourself" in await tap(world, ann, "Sit out")
    await tap(world, ann, "Pass")
    made = await world.moves()
    assert "free chance to shed" in await tap(world, ann, "Pass")
    assert "more than an 8 needs" in await tap(world, ann, "10")
    dog = f"m:1:play{len(made)}:play {spell((DOG,))} 0"
    assert "Dog" in await world.press(ann, ann.screen, dog)
    assert "9" in await tap(world, ann, "Hint")
    await world.wait(600)
    assert await world.moves() == made


async def test_a_lesson_outlasts_a_restart_and_is_gone_back_to(world):
    ann = await learning(world, "kuhhandel")
    await take(world, ann, lesson_of("kuhhandel"), steps=2)
    await world.restart(downtime=3600)
    ann.say("/learn 쿠한델")
    await world.settle()
    assert (await world.table()).id == 1 and "3/8" in ann.private.messages[-1].text


async def test_a_lesson_is_left_at_any_point_or_given_up_for_another(world):
    ann = await learning(world, "tichu")
    ann.say("/learn kuhhandel")
    await world.settle()
    assert await world.ask(lambda: world.bot.services.tables.people.open_tables(1)) == [2]
    await tap(world, ann, "Stop the lesson")
    await tap(world, ann, "Leave")
    assert "The lesson has stopped" in ann.screen.text
    await tap(world, ann, "Repeat the lesson")
    assert "1/8" in ann.screen.text


async def test_the_way_in_from_the_welcome_a_group_and_a_lobby(world):
    ann, bo, cy = world.person("Ann"), world.person("Bo", started=False), world.person("Cy")
    await world.settle()
    await tap(world, ann, "Learn in five minutes")
    await tap(world, ann, "Tichu")
    assert "1/12" in ann.screen.text

    group = ann.create_group("Friday", bo, cy)
    await world.settle()
    ann.say("/learn", group)
    await world.settle()
    bo.tap("Kuhhandel", board(group))
    await world.settle()
    assert "1/8" in bo.screen.text

    await world.open_table("/tichu", ann, cy, where=group, begin=False)
    await tap(world, cy, "New to it?")
    assert "1/12" in cy.screen.text


async def test_a_game_that_does_not_exist_is_named(world):
    ann = await learning(world, "chess")
    assert "no game “chess”" in ann.private.messages[-1].text


async def test_a_lesson_ends_quietly_once_it_has_been_left_for_long(world, monkeypatch):
    monkeypatch.setattr(time_limits, "PRACTICE_LIFE", 100)
    ann, people = await learning(world, "kuhhandel"), world.bot.services.tables.people
    await world.wait(50)
    await tap(world, ann, "Auction")
    await world.wait(80)
    screen = ann.screen
    assert await world.ask(lambda: people.open_tables(1)) == [1]
    await world.wait(30)
    assert await world.ask(lambda: people.open_tables(1)) == []
    assert ann.private.messages[-1] is screen and "The lesson has stopped" in screen.text
