"""Whole games, made move by move with the screens' own buttons."""

import pytest

from core.games import Move
from telegram_bot.screens.widths import fits
from tests.contract.playing import random_game
from tests.core.games.tichu.positions import seigneur
from tests.shared import shared_records
from tests.telegram_bot.screens.tichu.chat import Chat
from tests.telegram_bot.screens.tichu.one_tap import one_tap, people


def fits_a_phone(screen):
    assert sum(map(len, screen.rows)) <= 100
    for row in screen.rows:
        assert 1 <= len(row) <= 8
        assert all(len(button.data.encode()) <= 64 for button in row)
        assert fits(row), row


def by_buttons(record, language):
    chat, twin = Chat.of(record, language=language), Chat.of(record).game
    for move in record.moves:
        made, meant = chat.make(move, fits_a_phone), twin.apply(Move.parse(move))
        # A round's last play is not asked for a wish, a partner or its Phoenix's rank.
        assert made == meant or not twin.view(None).waiting
    return chat.game


def test_peoples_rounds_are_played_by_buttons_to_the_scores_that_were_logged():
    logged = shared_records("tichu-people")
    for number in (0, *range(8, 100, 10)):
        game = by_buttons(people()[number], "ko" if number else "en")
        assert list(game.scores) == logged[number]["expect"]["scores"]


@pytest.mark.parametrize(
    ("seats", "options", "language"),
    [
        (6, {"variant": "tientsin", "target": 100}, "en"),
        (7, {"variant": "seigneur"}, "en"),
        (12, {"variant": "seigneur"}, "ko"),
    ],
)
def test_the_variants_are_played_by_buttons(seats, options, language):
    assert by_buttons(random_game("tichu", seats, options), language).over


def test_the_longest_play_fits_a_button_late_in_a_long_game():
    pairs = " ".join(f"{rank}g {rank}k" for rank in "789TJQK") + " Ag PHX=A"
    game = seigneur(pairs.replace("=A", " MAH"), seats=7)
    game.round.since = 9_999_999
    assert len(Chat(game).make(f"0 play {pairs}", fits_a_phone).words) == 16


@pytest.mark.long
def test_nearly_all_of_peoples_plays_take_one_tap():
    shares, most = one_tap(people())
    assert shares["follows"][0] >= 0.99 * shares["follows"][1]
    assert shares["leads"][0] >= 0.95 * shares["leads"][1]
    assert most == 12
