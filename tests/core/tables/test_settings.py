import pytest

from core.games import Refusal
from core.tables.public.option_words import with_words
from core.tables.public.settings import usual_settings, with_choices


def typed(command, language="en"):
    game, *words = command.split()
    return with_words(game, usual_settings(game), words, language)


@pytest.mark.parametrize("game", ["kuhhandel", "tichu"])
def test_what_the_slow_pace_suggests_goes_with_it(game):
    slow = typed(f"{game} slow")
    assert slow.options != usual_settings(game).options
    assert with_choices(game, slow, {"pace": "live"}) == usual_settings(game)


@pytest.mark.parametrize("steps", [("short", "slow"), ("slow", "short"), ("short slow",)])
def test_a_short_game_that_was_asked_for_outlasts_the_slow_pace(steps):
    settings = usual_settings("kuhhandel")
    for words in *steps, "live":
        settings = with_words("kuhhandel", settings, words.split(), "en")
    assert settings.options["short"]


@pytest.mark.parametrize(
    ("command", "same"),
    [
        ("tichu 느긋하게", "tichu slow"),
        ("tichu 톈진 1,500점, 어려움 힌트 카운팅", "tichu tientsin 1500 hard hints counting"),
        ("tichu 세뇨르 3라운드 무제한", "tichu seigneur ３ untimed"),
        ("kuhhandel 공개 경매 짧은 버전", "kuhhandel Open auction SHORT"),
        ("kuhhandel 짧게 공개경매", "kuhhandel short open"),
        ("kuhhandel 느긋하게 기본 비공개", "kuhhandel slow full sealed"),
    ],
)
def test_options_can_be_typed_as_either_language_labels_them(command, same):
    assert typed(command) == typed(same) != usual_settings(command.split()[0])


def test_an_unknown_word_is_answered_with_the_readers_own_words():
    with pytest.raises(Refusal) as caught:
        typed("tichu 빨리", "ko")
    assert "실시간, 느긋하게, 무제한" in caught.value.details["allowed"]
