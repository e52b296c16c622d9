"""The deal, the calls, the exchange and the scoring of the game for four."""

import pytest

from core.games import Unreadable
from core.games.tichu.cards import MAH_JONG
from core.games.tichu.events import Gave
from core.games.tichu.notation import write_cards
from tests.core.games.tichu.positions import new, tichu

ONE_EACH = "2g", "3g", "4g", "5g 5k"
THREE_OUT = "0 play 2g", "1 play 3g", "2 play 4g"


def test_grand_tichu_is_called_on_eight_cards():
    game = new().dealt()
    assert len(game.view(0).hand) == 8
    assert game.refuses("0 tichu") == "call-early"
    assert game.after("0 grand", "1 draw").view(0).counts == (14, 14, 8, 8)
    assert game.refuses("1 grand") == "already-drawn"
    assert game.refuses("0 tichu") == "already-called"
    assert game.after("1 tichu").view(None).calls == (200, 100, 0, 0)


def test_the_cards_move_only_when_all_have_chosen():
    game = new().dealt().drawn()
    before = game.view(0).hand
    game.after("0 give " + " ".join(write_cards(before[:3])))
    assert game.view(0).hand == before
    assert not {*before} & {*game.view(1).hand}
    assert game.refuses("0 give " + " ".join(write_cards(before[3:6]))) == "no-exchange"
    game.exchanged()
    assert all(card in game.view(to).hand for to, card in enumerate(before[:3], 1))


def test_a_give_can_be_taken_back_until_all_have_chosen():
    game = new().dealt().drawn()
    cards = game.hand(0).split()
    assert game.refuses("0 retract") == "no-retract"
    game.after("0 give " + " ".join(cards[:3]))
    assert "retract" not in [move.verb for move in game.view(0).choices()]
    assert 0 in game.after("2 tichu", "0 retract").asked
    game.after("0 give " + " ".join(cards[-3:])).exchanged()
    assert {*cards[:3]} <= {*game.hand(0).split()} and cards[-2] in game.hand(2).split()
    assert game.refuses("0 retract") == "no-retract"


def test_only_giver_and_taker_see_a_card_move():
    game = new().dealt().drawn().exchanged()
    moved = [(e.seat, e.to) for e in game.view(1).events if isinstance(e, Gave)]
    assert moved == [(0, 1), (1, 0), (1, 2), (1, 3), (2, 1), (3, 1)]
    assert not any(isinstance(event, Gave) for event in game.view(None).events)


def test_one_card_cannot_be_given_twice():
    game = new().dealt().drawn()
    first, second, *_ = game.hand(0).split()
    assert game.refuses(f"0 give {first} {first} {second}") == "held-fewer"
    assert game.refuses(f"0 give {first} {second}") == "give-count"


def test_the_holder_of_the_mah_jong_leads():
    game = new().dealt().drawn().exchanged()
    assert MAH_JONG in game.view(game.turn).hand


def test_a_pass_does_not_prevent_a_call_but_a_play_does():
    game = tichu("2g 2k", "3g", "4g", "5g").after("0 play 2g", "1 pass")
    asked = game.asked
    assert game.after("1 tichu").asked == asked
    assert game.refuses("0 tichu") == "call-after-play"


def test_nobody_calls_once_someone_is_out():
    assert tichu(*ONE_EACH).after("0 play 2g").refuses("1 tichu") == "call-after-out"


def test_partners_may_both_call_and_every_call_is_settled():
    game = tichu(*ONE_EACH).after("0 tichu", "2 tichu", "1 tichu", *THREE_OUT)
    assert game.totals == (100 - 100 + 10, -100)


def test_the_last_gives_their_hand_to_the_other_team_and_their_tricks_to_the_first():
    game = tichu("2g 3g", "4g", "Tg Ak", "Kg 2k 5g").after("0 play 2g", "1 pass", "2 play Tg")
    game.after("3 play Kg").unanswered().after("3 play 2k", "0 play 3g", "1 play 4g", "2 play Ak")
    ours, theirs = game.sheet[0].sums
    assert [(part.what, part.points) for part in ours.handed] == [("hand", 5), ("tricks", 20)]
    assert (ours.points, theirs.points) == (25, 0)


def test_a_double_victory_counts_calls_but_no_cards():
    game = tichu("Kg", "Tg 3g", "Ag", "5g").after("0 tichu", "0 play Kg", "1 pass", "2 play Ag")
    assert game.totals == (300, 0)


def test_the_game_ends_at_the_target():
    assert not tichu(*ONE_EACH, target=11).after(*THREE_OUT).over
    game = tichu(*ONE_EACH, target=10).after(*THREE_OUT)
    assert (game.winners, game.deal(None)) == ((0, 2), None)
    assert game.refuses("3 pass") == "game-over"


def test_level_teams_play_on():
    game = tichu("Tg", "Ag", "2g", "Kg 3g", target=10).after("0 play Tg", "1 play Ag").unanswered()
    assert (game.after("2 play 2g").totals, game.over) == ((10, 10), False)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("0 play", "move-unknown"),
        ("0 pass now", "move-unknown"),
        ("0 collect", "move-unknown"),
        ("* pass", "move-unknown"),
        ("4 pass", "seat-unknown"),
        ("0 gift ²", "seat-unknown"),
        ("0 play 2x", "card-unknown"),
        ("0 play 2g PHX=1", "rank-unknown"),
        ("0 play 2g to 2", "dog-to-partner"),
        ("0 gift 1", "no-gift"),
        ("* deal 2g", "no-deal-due"),
    ],
)
def test_a_refusal_names_its_cause(move, reason):
    assert tichu(*ONE_EACH).refuses(move) == reason


@pytest.mark.parametrize("options", [{"rounds": 3}, {"variant": "seigneur", "target": 500}])
def test_a_variant_refuses_an_option_that_it_does_not_have(options):
    with pytest.raises(Unreadable, match="option-absent"):
        new(**options)
