import pytest

from core.games import Unreadable
from core.text import Translator, explain, language_for
from core.text.korean import with_particle


@pytest.mark.parametrize(
    ("tag", "language"),
    [("ko", "ko"), ("KO-kr", "ko"), ("ko_KR.UTF-8", "ko"), ("de", "en"), ("", "en"), (None, "en")],
)
def test_a_reader_gets_their_own_language_or_else_english(tag, language):
    assert language_for(tag) == language


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("소", "을", "소를"),
        ("말", "을", "말을"),
        ("닭", "이", "닭이"),
        ("거위", "은", "거위는"),
        ("양", "과", "양과"),
        ("용", "으로", "용으로"),
        ("말", "으로", "말로"),
        ("60", "을", "60을"),
        ("2", "을", "2를"),
        ("8", "으로", "8로"),
        ("말 🐎", "을", "말 🐎을"),
        ("\u1106\u1161\u11af", "을", "\u1106\u1161\u11af을"),
        ("", "을", "를"),
    ],
)
def test_a_particle_follows_the_sound_of_the_word(word, particle, expected):
    assert with_particle(word, particle) == expected


def test_a_refusal_is_filled_in_with_its_details():
    refusal = Unreadable("seats-wrong", seats=2, least=3, most=5)
    assert explain(refusal, Translator("en")) == "This game takes 3–5 players, not 2"
    assert explain(refusal, Translator("ko")) == "이 게임은 2명이 아니라 3–5명이 해요"


def test_what_is_filled_in_stays_text():
    assert "“{ $text } <b>”" in Translator("en")("move-unreadable", text="{ $text } <b>")


def test_a_missing_message_or_detail_is_an_error_and_not_a_blank():
    assert not Translator("en").knows("no-such-message")
    with pytest.raises(LookupError):
        Translator("en")("no-such-message")
    with pytest.raises(LookupError):
        Translator("en")("move-unreadable")
