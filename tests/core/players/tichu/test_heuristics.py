"""The exchange, the plain play, the wish, the Dog and the Dragon."""

import pytest

from core.games.tichu.combinations import readings
from core.games.tichu.notation import write_cards
from core.players.tichu import heuristics
from tests.core.games.tichu.positions import read_cards, tichu, tientsin

WEAK = "2g 3k 5b 6r 6g 8k 8b 9g 9k Jr Jg Qb Kr Ak"


def gift_of(hand, calls=(0, 0, 0, 0)):
    giver = heuristics.Giver(0, read_cards(hand), (1, 2, 3), (2,), calls)
    return write_cards(heuristics.gifts([giver])[0])


def test_rivals_get_loose_low_cards_and_the_partner_of_a_weak_hand_its_best():
    assert gift_of(WEAK) == ("2g", "Ak", "3k")


def test_a_caller_keeps_their_best_cards():
    assert "Ak" not in gift_of(WEAK, calls=(200, 0, 0, 0))


def test_a_partner_who_called_gets_the_best_even_of_a_strong_hand():
    strong = "2g 3k 4b 5r 6g 7k 9b 9r Kg Kk Ag Ak Ab DRG"
    assert gift_of(strong)[1] != "DRG"
    assert gift_of(strong, calls=(0, 0, 200, 0))[1] == "DRG"


def test_a_rival_who_called_gets_the_dog():
    assert gift_of(WEAK.replace("5b", "DOG"), calls=(0, 0, 0, 200))[2] == "DOG"


def test_no_bomb_is_broken_up():
    gift = gift_of("2g 3g 4g 5g 6g 2k 3k 8b 8r 8g 8k Jb Qr Kg")
    assert not {*gift} & {"2g", "3g", "4g", "5g", "6g", "8b", "8r", "8g", "8k"}


@pytest.mark.parametrize(
    ("hand", "before", "expected"),
    [
        ("3g 3k 5b Kg", [], ["3g 3k"]),
        ("2g 3k 4b 5r 6g 9k", [], ["2g 3k 4b 5r 6g"]),
        ("6g 6k 9b Kg", ["3 play 4r"], ["9b"]),
        ("6g 6k 2b", ["3 play 4r"], ["pass"]),
        ("2g 3b Ag", ["3 play 4r"], []),
        ("2g 9b Kg", ["2 play 4g", "3 pass"], ["9b"]),
        ("2g 3b Kg", ["2 play 4g", "3 pass"], ["pass"]),
    ],
)
def test_the_plain_play_is_the_lowest_that_breaks_nothing_up(hand, before, expected):
    game = tichu(hand, "7r 8r", "4g Tk", "4r Jr")
    tricks = game.round.tricks
    tricks.lead(int(before[0][0]) if before else 0)
    game.after(*before)
    plain = heuristics.plain_play(tricks, tricks.legal())
    assert [" ".join(write_cards(play.cards)) if play else "pass" for play in plain] == expected


def test_the_wish_is_for_the_card_that_was_passed_on_or_else_for_a_rank_not_held():
    hand, (mah_jong,) = read_cards("MAH 2g 3k 9b"), readings(read_cards("MAH"))
    assert heuristics.wish(hand, mah_jong, passed_on=7) == 7
    assert heuristics.wish(hand, mah_jong, passed_on=0) == 4


def test_the_dog_goes_to_a_partner_who_called_or_else_to_the_one_nearest_out():
    tricks = tientsin("DOG 2g", "3g", "4g 5g 6k", "7g", "8g", "9g").round.tricks
    assert heuristics.dog_partner(tricks, 0, [0] * 6) == 4
    assert heuristics.dog_partner(tricks, 0, [0, 0, 100, 0, 0, 0]) == 2


def test_the_dragon_goes_to_the_rival_who_is_likelier_to_be_last():
    assert heuristics.dragon_taker((1, 3), (5, 3, 5, 9), (0, 0, 0, 0)) == 3
    assert heuristics.dragon_taker((1, 3), (5, 7, 5, 9), (0, 0, 0, 200)) == 1
