"""Each lesson, as data: its record replays, and its notes say what happens in it."""

from copy import deepcopy

import pytest

from core.games import GAMES, Move
from core.lessons import LESSONS, lesson_of
from core.text import LANGUAGES, Translator, explain
from telegram_bot.handlers.context import LONGEST_TOAST
from telegram_bot.screens.parts import units

every_lesson = pytest.mark.parametrize("lesson", [*map(lesson_of, LESSONS)], ids=LESSONS)


def steps(lesson):
    """Each with the game just before it."""
    return [(step, deepcopy(g)) for g in lesson.steps() if (step := lesson.step(g.moves))]


def test_both_games_have_one():
    assert {"kuhhandel", "tichu"} <= set(LESSONS) <= set(GAMES)


@every_lesson
def test_it_is_spelled_as_the_rules_spell_it_and_stops_with_its_round(lesson):
    games = lesson.steps()
    for game, text in zip(games, lesson.moves, strict=False):
        assert game.settled <= lesson.start
        assert str(deepcopy(game).apply(Move.parse(text))) == text
    assert game.settled == len(lesson.moves)


@every_lesson
def test_the_learner_makes_all_their_own_moves_and_is_asked_for_each(lesson):
    moves = enumerate(map(Move.parse, lesson.moves))
    assert [n for n, m in moves if m.seat == lesson.seat and n >= lesson.start] == [*lesson.notes]
    assert all(lesson.seat in game.asked for _, game in steps(lesson))


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_says_what_to_do_and_why_not_anything_else(lesson, language):
    tr, names = Translator(language), {f"seat{n}": name for n, name in enumerate(lesson.players)}
    for step, game in steps(lesson):
        assert len(tr(step.note, **names).splitlines()) == 2
        for other in game.view(lesson.seat).choices():
            assert 0 < units(explain(step.refusal(other), tr)) <= LONGEST_TOAST


def test_the_figures_in_tichus_notes():
    lesson = lesson_of("tichu")
    ours = lesson.replay().sheet[0].sums[0]
    assert (ours.tricks + sum(h.points for h in ours.handed), ours.points) == (90, 190)
    (view,) = [game.view(0) for step, game in steps(lesson) if step.move.verb == "gift"]
    assert (view.pot, view.counts[1], view.counts[3]) == (25, 7, 12)


def test_the_figures_in_kuhhandels_notes():
    lesson = lesson_of("kuhhandel")
    view = lesson.replay().view(None)
    assert [*view.herds[lesson.seat]] == ["pig", "sheep", "dog", "rooster"]
    assert (view.winners, view.scores[lesson.seat]) == ((lesson.seat,), 4280)
    assert min(view.scores) > 3180
