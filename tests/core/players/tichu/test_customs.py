"""The exchange, the wish, the Dog and the Dragon."""

from core.games.tichu.combinations import readings
from core.games.tichu.notation import read_cards, write_cards
from core.players.tichu import customs
from tests.core.games.tichu.positions import tientsin

WEAK = "2g 3k 5b 6r 6g 8k 8b 9g 9k Jr Jg Qb Kr Ak"


def gift_of(hand, calls=(0, 0, 0, 0)):
    giver = customs.Giver(0, read_cards(hand), (1, 2, 3), (2,), calls)
    return write_cards(customs.gifts([giver])[0])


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


def test_the_wish_is_for_the_card_that_was_passed_on_or_else_for_a_rank_not_held():
    hand, (mah_jong,) = read_cards("MAH 2g 3k 9b"), readings(read_cards("MAH"))
    assert customs.wish(hand, mah_jong, passed_on=7) == 7
    assert customs.wish(hand, mah_jong, passed_on=0) == 4


def test_the_dog_goes_to_a_partner_who_called_or_else_to_the_one_nearest_out():
    tricks = tientsin("DOG 2g", "3g", "4g 5g 6k", "7g", "8g", "9g").round.tricks
    assert customs.dog_partner(tricks, 0, [0] * 6) == 4
    assert customs.dog_partner(tricks, 0, [0, 0, 100, 0, 0, 0]) == 2


def test_the_dragon_goes_to_the_rival_who_is_likelier_to_be_last():
    assert customs.dragon_taker((1, 3), (5, 3, 5, 9), (0, 0, 0, 0)) == 3
    assert customs.dragon_taker((1, 3), (5, 7, 5, 9), (0, 0, 0, 200)) == 1
