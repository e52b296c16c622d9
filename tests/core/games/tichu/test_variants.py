"""Each sentence of Tientsin's and Grand Seigneur's rules, and of our rulings on them."""

from collections import Counter
from random import Random

import pytest

from core.games.tichu.cards import DOG, MAH_JONG
from core.games.tichu.events import Tribute
from core.games.tichu.notation import write_cards
from core.games.tichu.variants import best_cards
from tests.core.games.tichu.positions import new, read_cards, seigneur, tientsin


def played_out(game):
    """To the end of the round, each leading their lowest card and otherwise passing."""
    rounds = len(game.sheet)
    while len(game.sheet) == rounds:
        move = game.countdown.move if game.countdown else game.view(min(game.asked)).choices()[0]
        game.apply(move)
    return game


def second_round(seats):
    return played_out(new(seats, variant="seigneur").dealt())


def test_tientsin_has_two_teams_of_three_seated_alternately():
    assert new(6, variant="tientsin").teams == ((0, 2, 4), (1, 3, 5))


def test_tientsin_grand_tichu_is_called_before_the_seventh_card():
    game = new(6, variant="tientsin").dealt()
    assert game.view(None).counts == (6,) * 6
    assert game.after("0 draw").refuses("0 grand") == "already-drawn"


def test_tientsin_two_neighbours_get_ten_cards_and_the_pair_moves_on():
    game = new(6, variant="tientsin", target=5000)
    for pair in {0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 0}, {0, 1}:
        counts = game.dealt().drawn().view(None).counts
        assert counts == tuple(10 if seat in pair else 9 for seat in range(6))
        played_out(game)


def test_tientsin_tichu_is_called_with_a_whole_hand():
    game = new(6, variant="tientsin").dealt()
    assert game.refuses("4 tichu") == "call-early"
    assert game.after("4 draw", "4 tichu").view(None).calls[4] == 100


def test_tientsin_each_passes_one_card_to_each_partner():
    game = new(6, variant="tientsin").dealt().drawn()
    first, second, third, *_ = game.hand(3).split()
    assert game.refuses(f"3 give {first} {second} {third}") == "give-count"
    game.after(f"3 give {first} {second}").exchanged()
    assert first in game.hand(5)
    assert second in game.hand(1)


@pytest.mark.parametrize("partner", [2, 4])
def test_tientsin_the_dog_goes_to_the_partner_of_ones_choice(partner):
    game = tientsin("DOG 2g", "3g", "4g", "5g", "6g", "7g")
    assert game.refuses("0 play DOG") == game.refuses("0 play DOG to 1") == "dog-to-partner"
    assert game.after(f"0 play DOG to {partner}").turn == partner


def test_tientsin_the_dog_goes_on_past_a_chosen_partner_who_is_out():
    game = tientsin("2g", "3g 3k", "Ag DOG 4g", "5g", "6g", "7g")
    game.after("0 play 2g", "1 pass", "2 play Ag").unanswered()
    assert game.after("2 play DOG to 0").turn == 1


def test_tientsin_the_last_gives_all_to_the_other_team_and_the_fifth_tricks_to_the_first():
    game = tientsin("2k 6g", "3g", "7g", "4g", "Tg 8g 9g", "Kg 2g 5g")
    game.after("0 play 2k", "1 play 3g", "2 pass", "3 play 4g", "4 play Tg").unanswered()
    game.after("4 play 8g", "5 play Kg").unanswered()
    game.after("5 play 2g", "0 play 6g", "2 play 7g", "4 play 9g")
    evens, odds = game.sheet[0].sums
    assert [(h.giver, h.what, h.points) for h in evens.handed] == [
        (5, "hand", 5),
        (5, "tricks", 10),
    ]
    assert [(h.giver, h.what, h.points) for h in odds.handed] == [(4, "tricks", 10)]
    assert game.totals == (15, 10)


def test_tientsin_has_no_double_victory_but_three_out_first_score_300():
    game = tientsin("2g", "3g", "Tg", "5g", "Kg", "7g").after("0 play 2g", "1 pass", "2 play Tg")
    assert not game.sheet
    assert game.after("3 pass", "4 play Kg").totals == (300, 0)


def test_tientsin_plays_on_when_only_one_team_is_left():
    game = tientsin("2g", "3g", "4g", "8g", "6g", "9g").after("0 play 2g", "1 play 3g", "2 play 4g")
    assert (game.after("3 pass", "4 play 6g").turn, game.sheet) == (5, ())


def test_seigneur_has_no_teams_calls_card_points_or_dog():
    game = new(5, variant="seigneur").dealt()
    assert game.teams == ((0,), (1,), (2,), (3,), (4,))
    assert game.refuses("0 tichu") == game.refuses("0 grand") == "no-calls"
    assert not any(DOG in hand for hand in game.cards_up().hands)
    assert seigneur("Kg 2g").after("0 play Kg").unanswered().view(None).taken == (0,) * 5


def test_seigneur_the_first_round_has_no_exchange_and_the_mah_jong_leads():
    game = new(6, variant="seigneur").dealt()
    assert MAH_JONG in game.view(game.turn).hand


def test_seigneur_the_order_of_going_out_is_the_next_rounds_seating():
    game = seigneur("2g Ag", "3g Kg 2k", "4g", "Qg", "5g 6g").after("0 play 2g", "1 play 3g")
    game.after("2 play 4g", "3 play Qg", "4 pass", "0 play Ag").unanswered()
    order = played_out(game).dealt().exchanged().view(None).order
    assert order == (2, 3, 0, 1, 4)
    leader = game.turn
    game.apply(game.view(leader).choices()[0])
    assert game.turn == (order * 2)[order.index(leader) + 1]


@pytest.mark.parametrize(("seats", "counts"), [(5, [2, 1]), (6, [3, 2, 1]), (12, [3, 2, 1])])
def test_seigneur_the_last_pay_the_first_their_best_cards_and_get_as_many_back(seats, counts):
    game = second_round(seats)
    deal = str(game.deal(Random(1)))
    dealt = [read_cards(hand) for hand in deal.removeprefix("* deal").split("/")]
    order = game.after(deal).view(None).order
    paid = [event for event in game.cards_up().events if isinstance(event, Tribute)]
    assert [(t.seat, t.to, t.cards) for t in paid] == [
        (order[-1 - n], order[n], best_cards(dealt[order[-1 - n]], count))
        for n, count in enumerate(counts)
    ]
    assert not any(getattr(event, "cards", ()) for event in game.view(None).events)
    assert sorted(game.asked) == sorted(order[: len(counts)])
    game.after(*(f"{t.to} give {' '.join(write_cards(t.cards))}" for t in paid))
    assert list(game.cards_up().hands) == dealt


@pytest.mark.parametrize(
    ("hand", "best"),
    [
        ("MAH Ag PHX DRG", "MAH PHX DRG"),
        ("MAH 2g Kg Ag", "MAH Kg Ag"),
        ("Kg Kk Kb Kr Ag", "Kb Kr Ag"),
        ("MAH PHX DRG DRG", "PHX DRG DRG"),
    ],
)
def test_seigneur_best_is_dragon_phoenix_mah_jong_and_then_by_rank(hand, best):
    assert best_cards(read_cards(hand), 3) == read_cards(best)


@pytest.mark.parametrize(("seats", "cards"), [(5, 55), (6, 55), (7, 109), (12, 109)])
def test_seigneur_seven_or_more_play_with_two_decks_and_one_mah_jong(seats, cards):
    dealt = Counter(sum(new(seats, variant="seigneur").dealt().cards_up().hands, ()))
    assert (dealt.total(), dealt[MAH_JONG]) == (cards, 1)


def test_seigneur_the_extra_cards_go_to_the_highest_ranks():
    view = second_round(7).dealt().exchanged().view(None)
    assert [view.counts[seat] for seat in view.order] == [16, 16, 16, 16, 15, 15, 15]


def test_seigneur_the_wish_stays():
    game = seigneur("MAH 2g", "8g 9g").after("0 play MAH wish 8")
    assert game.refuses("1 play 9g") == "wish-binds"


def test_seigneur_the_dragons_trick_is_not_given_away():
    assert seigneur("DRG 2g").after("0 play DRG").unanswered().asked[0].kind == "play"


def test_seigneur_scores_a_point_for_each_player_who_goes_out_later():
    game = seigneur("2g", "3g", "4g", "5g", rounds=1)
    game.after("0 play 2g", "1 play 3g", "2 play 4g", "3 play 5g")
    assert (game.scores, game.winners) == ((4, 3, 2, 1, 0), (0,))


def test_seigneur_is_two_rounds_unless_the_table_chooses_more():
    assert not second_round(5).over
    assert played_out(second_round(5).dealt()).over


def test_two_decks_a_second_dragon_beats_the_first():
    assert seigneur("DRG 2g", "DRG 2k", seats=7).after("0 play DRG", "1 play DRG").turn == 2


def test_two_decks_identical_cards_make_a_pair_and_do_not_beat_each_other():
    assert seigneur("8g 8g 2g", seats=7).after("0 play 8g 8g").view(None).top.kind == "pair"
    game = seigneur("8g 2g", "8g", seats=7).after("0 play 8g")
    assert game.refuses("1 play 8g") == "too-low"


@pytest.mark.parametrize(
    "cards", ["8g 8g 8k 8b", "8g 8g 8k 8b 8r", "PHX PHX", "DRG DRG", "8g PHX PHX", "2g 3g 3g 4g 5g"]
)
def test_two_decks_what_is_no_combination(cards):
    assert seigneur(cards, seats=7).refuses(f"0 play {cards}") == "no-combination"


def test_two_decks_a_bomb_does_not_beat_its_equal():
    bomb = "8g 8k 8b 8r"
    assert (
        seigneur(bomb, bomb, seats=7).after(f"0 play {bomb}").refuses(f"1 play {bomb}") == "too-low"
    )


def test_two_decks_two_phoenixes_on_an_eight_count_as_a_nine():
    game = seigneur("8g", "PHX", "PHX", "9g Tg", seats=7)
    assert game.after("0 play 8g", "1 play PHX", "2 play PHX").refuses("3 play 9g") == "too-low"
    assert game.after("3 play Tg").turn == 4


def test_two_decks_the_dragon_beats_two_phoenixes_on_an_ace():
    game = seigneur("Ag", "PHX", "PHX", "DRG", seats=7)
    assert game.after("0 play Ag", "1 play PHX", "2 play PHX", "3 play DRG").turn == 4


def test_a_card_named_more_often_than_the_decks_hold_it_is_refused():
    game = new(7, variant="seigneur")
    deal = str(game.deal(Random(0)))
    assert game.refuses(deal.replace("2g", "3g", 1)) == "deal-card"
    assert game.refuses(deal.replace(" 2g", "", 1)) == "deal-sizes"
    assert seigneur("8g 2g", seats=7).refuses("0 play 8g 8g") == "held-fewer"
