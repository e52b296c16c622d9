from itertools import combinations
from random import Random

import pytest

from core.games.tichu.cards import DECK, rank_of
from core.games.tichu.combinations import readings
from core.games.tichu.notation import write_cards
from core.games.tichu.plays import bombs, possible
from core.games.tichu.variants import SEIGNEUR
from tests.core.games.tichu.positions import read_cards


def play(text, top=None):
    return readings(read_cards(text), top)[0]


@pytest.mark.parametrize(
    ("cards", "kind", "rank"),
    [
        ("7g", "single", 7),
        ("MAH", "single", 1),
        ("PHX", "single", 1.5),
        ("7g 7k", "pair", 7),
        ("7g 7k PHX", "triple", 7),
        ("2g 2k 2b Ag Ak", "house", 2),
        ("2g 2k PHX Ag Ak", "house", 14),
        ("7g 7k 8g PHX", "pairs", 8),
        ("MAH 2g 3g 4g 5g", "straight", 5),
        ("2g 3g 4g 5g PHX", "straight", 6),
        ("Jg Qg Kg Ak PHX", "straight", 14),
        ("7g 7k 7b 7r", "bomb", 7),
        ("2g 3g 4g 5g 6g", "bomb", 6),
    ],
)
def test_combinations(cards, kind, rank):
    assert (play(cards).kind, play(cards).rank) == (kind, rank)


@pytest.mark.parametrize(
    "cards",
    [
        "7g 8g",
        "7g 7k 9g 9k",
        "7g 7k 7b 8g 8k 8b",
        "2g 3k 4g 5g",
        "Ag 2g 3k 4g 5g",
        "MAH PHX",
        "DOG PHX",
        "DRG PHX",
        "DOG MAH 2g 3k 4g",
        "Jg Qk Kg Ag DRG",
        "7g 7k 7b PHX",
        "7g 7k 7b 7r PHX",
    ],
)
def test_what_is_no_combination(cards):
    assert readings(read_cards(cards)) == ()


def test_the_phoenix_never_stands_for_the_mah_jong():
    assert [reading.phoenix for reading in readings(read_cards("2g 3k 4g 5g PHX"))] == [6]


def test_only_the_same_kind_and_length_beats():
    straight = play("2g 3k 4g 5g 6g")
    assert play("3g 4k 5k 6k 7k").beats(straight)
    assert not play("2k 3g 4k 5k 6k").beats(straight)
    assert not play("3g 4k 5k 6k 7k 8k").beats(straight)
    assert not play("Ag Ak Ab Kg Kk").beats(straight)


def test_a_longer_bomb_beats_a_shorter_and_then_the_higher_wins():
    rising = ["DRG", "2g 2k 2b 2r", "Ag Ak Ab Ar", "2g 3g 4g 5g 6g", "Tk Jk Qk Kk Ak"]
    for lower, higher in combinations(map(play, [*rising, "2b 3b 4b 5b 6b 7b"]), 2):
        assert higher.beats(lower)
        assert not lower.beats(higher)


def test_an_offered_play_spares_a_straight_flush():
    hand = read_cards("3g 4g 5g 6g 7g 5r 7k 7b")
    offered = {" ".join(write_cards(play.cards)) for play in possible(hand)}
    assert {"5r", "7k 7b", "3g 4g 5r 6g 7k"} <= offered
    assert not {"5g", "7g"} & offered


def suits_aside(play):
    suits = play.cards if play.bomb else ()
    return play.kind, play.rank, play.phoenix, tuple(map(rank_of, play.cards)), suits


def seeded_hands():
    rng = Random(3)
    # Few suits or few ranks make bombs, and long plays, common.
    decks = [DECK, SEIGNEUR.deck(7), [card for card in DECK if card % 4 in (0, 1)], DECK[:22]]
    decks.append([card for card in SEIGNEUR.deck(7) if card < 28 or card > 59])
    return [tuple(sorted(rng.sample(deck, size))) for deck in decks for size in (14, 12, *[10] * 4)]


@pytest.mark.parametrize("hand", seeded_hands(), ids=lambda hand: "".join(write_cards(hand)))
def test_the_generator_agrees_with_brute_force_over_all_subsets(hand):
    subsets = {cards for size in range(len(hand)) for cards in combinations(hand, size + 1)}
    sets = [cards for cards in subsets if readings(cards)]
    others = possible(tuple(sorted(Random(sum(hand)).sample(DECK, 20))))
    tops = [top for top in (*possible(hand), *others) if top.kind != "dog"]
    for top in [None, *Random(0).sample(tops, 25)]:
        allowed = {p for cards in sets for p in readings(cards, top) if not top or p.beats(top)}
        generated = possible(hand, top)
        assert set(generated) <= allowed
        assert sorted(map(suits_aside, generated)) == sorted(set(map(suits_aside, allowed)))
    assert set(bombs(hand)) == {p for cards in sets for p in readings(cards) if p.bomb}
