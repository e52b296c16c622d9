import pytest

from core.games import Illegal, Move
from core.games.tichu.notation import read_play
from core.text import Translator, explain
from core.text.tichu import NARRATOR
from core.text.tichu.labels import play_label
from tests.contract.playing import NAMES
from tests.core.games.tichu.positions import tichu

EN, KO = Translator("en", NAMES), Translator("ko", NAMES)


def why_not(game, move):
    with pytest.raises(Illegal) as refusal:
        game.after(move)
    return [explain(refusal.value, tr, "tichu") for tr in (EN, KO)]


def test_a_refusal_names_what_is_on_the_table():
    game = tichu("9g 9k 2g", "8g 8k", "3g", "4g").after("0 play 9g 9k")
    assert why_not(game, "1 play 8g 8k") == [
        "That does not beat it: a pair of 9s is on the table",
        "그걸로는 못 이겨요. 바닥에 9 페어가 있어요",
    ]


@pytest.mark.parametrize(
    ("rank", "english", "korean"),
    [("8", "an 8", "8을"), ("9", "a 9", "9를"), ("T", "a 10", "10을"), ("A", "an A", "A를")],
)
def test_a_refusal_names_the_wish(rank, english, korean):
    game = tichu("MAH 2g", f"{rank}g", "3g", "4g").after(f"0 play MAH wish {rank}")
    assert why_not(game, "1 pass") == [
        f"The wish for {english} must be met",
        f"소원인 {korean} 내야 해요",
    ]


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("Tg", "10"),
        ("PHX", "🔥Phoenix 1½"),
        ("Kg 2g 2k Kk Kb", "K K K 2 2"),
        ("MAH 2g PHX=3 4g 5g", "🐦1 2 🔥3 4 5"),
        ("7b 8b 9b Tb Jb", "💣 🏯7 8 9 10 J"),
    ],
)
def test_a_play_is_shown_as_it_is_laid_out(cards, label):
    assert play_label(read_play(tuple(cards.split())).on(None), EN) == label


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("0 play MAH wish Q", "Play 🐦Mah Jong and wish for Q"),
        ("2 play DOG to 0", "Play the 🐶Dog to Ann"),
        ("0 gift 3", "Give the trick to Di"),
    ],
)
def test_advice_says_the_whole_move(move, advice):
    assert NARRATOR.phrase(Move.parse(move), EN) == advice
