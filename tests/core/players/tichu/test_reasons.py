"""A hint or a mistake says why, from what the rollouts measured."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec import json

from core import Move
from core.players import Reason, hint
from core.players.review import Position, Verdict, review
from core.players.tichu import reasons
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import play_out
from core.players.tichu.lines import Line
from core.text import LANGUAGES, Translator
from core.text.advice import why
from telegram_bot.screens.hints import hint_lines
from tests.core.games.tichu.positions import new
from tests.core.players.tichu.sure_moves import ending
from tests.core.players.tichu.test_coach import last_chance

NAMES = "Ann", "Bo", "Cy", "Di"


def judged(view, played):
    return review(Position("tichu", 9, 1, view.seat, played, view))


def said(view, played):
    return why(judged(view, played).reason, Translator("en", NAMES, view.seat))


def test_a_rivals_call():
    assert said(last_chance(), "3 pass") == "Ann’s Tichu fails 10 times in 10, against 0."


def test_ones_own_call():
    game = ending("DRG 3g", "Qb", "Kg", "Jr")
    game.round.calls[0] = 100
    assert said(game.view(0), "0 play 3g") == "Your Tichu is made 10 times in 10, against 0."


def test_a_double_victory():
    view = ending("DRG 3g", "Qb", "", "Jr").view(0)
    assert said(view, "0 play 3g") == "Your team has a double victory 10 times in 10, against 0."


def test_card_points_and_who_is_last():
    game = ending("Ag 3g", "Kb", "", "")
    game.round.tricks.out[:], game.round.tricks.taken[0] = [3, 2], 30
    assert said(game.view(0), "0 play 3g") == (
        "It gains about 80 in card points, and a rival is last 10 times in 10, against 0."
    )


def test_a_call_comes_with_its_play():
    game = ending("DRG Ag Ak 3g", "Qb", "Kg", "Jr")
    game.round.has_played.clear()
    verdict, advice = judged(game.view(0), "0 play DRG"), hint("tichu", game.view(0))
    assert verdict.best == str(advice.move) == "0 tichu"
    assert {verdict.then, str(advice.then)} <= {"0 play DRG", "0 play Ag", "0 play Ag Ak"}
    first, _, reason = hint_lines("tichu", Translator("en", NAMES, 0), advice)
    assert first.startswith("Call Tichu. Play ")
    assert reason == "After calling, you go out first 10 times in 10."


def test_a_hint_between_equals_says_only_how_the_round_goes():
    advice = hint("tichu", ending("Ag Ak Kg", "Qb", "2g", "Jr").view(0))
    assert (advice.gap, advice.reason) == (0, Reason("tichu-why-first", 0, 1, 1))


@pytest.mark.parametrize(("seats", "variant"), [(4, "classic"), (6, "tientsin")])
def test_the_parts_add_up_to_the_lead_and_the_cards_to_no_more_than_there_are(seats, variant):
    view = new(seats, variant=variant).dealt().view(0)
    lines = Line(Move(0, "grand")), Line(Move(0, "draw"))
    ends = next(play_out(view, lines, Random(0), Effort(1, batch=8)))
    *others, cards = reasons.parts(view, lines, ends)
    assert all((part.points % 100 == 0).all() for part in others)
    for row, own in enumerate(ends):
        for points, end in zip(cards.points[row], own, strict=True):
            assert points == 0 if end.tricks.swept else abs(points) <= 150


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("reader", [0, 1, None])
def test_every_reason_has_words(language, reader):
    source = Path(reasons.__file__).read_text()
    names = set(re.findall(r'"(?:tichu-why-)?([a-z]+(?:-[a-z]+)*)"', source)) - {"tichu", "grand"}
    assert len(names) > 10
    tr = Translator(language, NAMES, reader)
    told = {why(Reason(f"tichu-why-{name}", 1, 0.6, 0.1, 0, 35), tr) for name in names}
    assert len(told) >= len(names) - 1


def test_shares_that_are_the_same_in_tenths_are_told_in_hundredths():
    reason = Reason("tichu-why-rivals-sweep", 0, 0.06, 0.14)
    assert why(reason, Translator("en", NAMES)).endswith("6 times in 100, against 14.")


def test_a_verdict_that_was_stored_without_a_reason_opens():
    stored = (
        '{"move":17,"round":1,"seat":3,"played":"3 pass","best":"3 play 9g",'
        '"loss":42.0,"error":9.5,"flagged":false}'
    )
    verdict = json.decode(stored, type=Verdict)
    assert (verdict.costly, verdict.reason, verdict.then) == (True, None, None)
