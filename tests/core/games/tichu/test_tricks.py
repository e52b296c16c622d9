"""The play of the cards, with each fault that other programs have had."""

from core.games import Move, Timer
from core.games.tichu import RULES
from core.games.tichu.rules import PASS_FORCED, PASS_TRICK
from tests.core.games.tichu.positions import tichu

SEVENS = "7g 7k 7b 7r"
NINES = "9g 9k 9b 9r"


def test_the_leader_may_not_pass_and_the_others_must_wait():
    game = tichu("2g 3g", "4g", "5g", "6g")
    assert game.refuses("0 pass") == "must-lead"
    assert game.refuses("1 play 4g") == game.refuses("1 pass") == "out-of-turn"
    assert game.refuses("0 play 4g") == "not-held"


def test_a_player_who_passed_may_play_later_in_the_trick():
    game = tichu("2g 3g", "Kg 4g", "5g 5k", "6g").after("0 play 2g", "1 pass", "2 play 5g")
    game.after("3 pass", "0 pass", "1 play Kg").unanswered()
    assert (game.turn, game.view(None).taken) == (1, (0, 15, 0, 0))


def test_everyone_left_may_answer_a_player_who_went_out():
    game = tichu("Kg", "2g 2k", "3g 3k", "4g 4k").after("0 play Kg", "1 pass", "2 pass")
    assert game.refuses("* collect") == "trick-open"
    game.after("3 pass", "* collect")
    assert (game.turn, game.view(None).taken[0]) == (1, 10)


def test_a_player_who_is_out_is_not_waited_for():
    game = tichu("2g", "Kg 2k", "3g 3k", "4g 4k").after("0 play 2g", "1 play Kg", "2 pass")
    assert game.after("3 pass").countdown


def test_the_dog_gives_the_lead_to_the_partner():
    assert tichu("DOG 2g", "3g", "4g", "5g").after("0 play DOG").turn == 2


def test_the_dog_goes_on_past_a_partner_who_is_out():
    game = tichu("2g Ag DOG 3g", "3k 4k", "5g", "6g 6k").after("0 play 2g", "1 pass", "2 play 5g")
    assert game.after("3 pass", "0 play Ag").unanswered().after("0 play DOG").turn == 3


def test_the_dog_can_make_a_double_victory():
    game = tichu("2g DOG Ag", "3k 4k", "5g", "6g 6k").after("0 play 2g", "1 pass", "2 play 5g")
    assert game.after("3 pass", "0 play Ag").unanswered().after("0 play DOG").totals == (200, 0)


def test_the_dog_is_only_led_and_cannot_be_bombed():
    game = tichu("DOG 2g", SEVENS, "4g 4k", "5g").after("0 play DOG")
    assert game.refuses(f"1 play {SEVENS}") == "bomb-needs-trick"
    game = tichu("2g 3g", "DOG", "4g", "5g").after("0 play 2g")
    assert game.refuses("1 play DOG") == "dog-only-led"


def test_the_wish_is_not_forgotten_on_a_new_lead():
    game = tichu("MAH 8g DOG 2g", "3g 3k", "4g 4k", "5g 5k").after("0 play MAH wish 8").unanswered()
    assert game.refuses("0 play 2g") == game.refuses("0 play DOG") == "wish-binds"
    assert game.after("0 play 8g").view(None).wish == 0


def test_the_wish_binds_only_those_who_can_meet_it():
    game = tichu("MAH 2g", "Kg 3k", "8g Ag", "5g").after("0 play MAH wish 8", "1 play Kg")
    assert game.after("2 play Ag").view(None).wish == 8


def test_the_wish_is_met_by_a_bomb():
    game = tichu("MAH 2g", "3g", "4g", f"{SEVENS} 2k").after("0 play MAH wish 7")
    assert game.after(f"3 play {SEVENS}").view(None).wish == 0


def test_the_wish_can_force_a_bomb():
    game = tichu("MAH 2g", "Ag 3g", f"{SEVENS} DRG", "5g").after("0 play MAH wish 7", "1 play Ag")
    assert game.refuses("2 pass") == game.refuses("2 play DRG") == "wish-binds"
    assert [play.bomb for play in game.view(2).plays()] == [True]


def test_the_wish_can_force_a_straight_that_needs_the_phoenix():
    game = tichu("MAH 2g 3g 4g 5k Ag", "4k 5g 7g 8g PHX", "2k", "3k")
    assert game.after("0 play MAH 2g 3g 4g 5k wish 8").refuses("1 pass") == "wish-binds"


def test_the_phoenix_neither_meets_the_wish_nor_obliges_its_holder():
    game = tichu("MAH 2g 3g 4g 5k Ag", "4k 5g 6g 7g PHX 2b", "2k", "3k")
    game.after("0 play MAH 2g 3g 4g 5k wish 8")
    assert game.view(1).may_pass
    assert game.after("1 play 4k 5g 6g 7g PHX=8").view(None).wish == 8


def test_a_bound_player_may_bomb_the_trick_instead_but_not_lead_a_bomb():
    game = tichu("MAH 2g", f"8g {SEVENS} {NINES}", "3g", "4g").after("0 play MAH wish 8")
    game.after(f"1 play {SEVENS}").unanswered()
    assert game.refuses(f"1 play {NINES}") == "wish-binds"


def test_only_the_mah_jong_brings_a_wish():
    assert tichu("2g 3g", "4g", "5g", "6g").refuses("0 play 2g wish 8") == "wish-needs-mah-jong"


def test_the_phoenix_beats_an_ace_and_only_the_dragon_beats_that():
    game = tichu("Ag 2g", "PHX 3g", "Ak DRG", "5g").after("0 play Ag", "1 play PHX")
    assert game.refuses("2 play Ak") == "too-low"
    assert game.after("2 play DRG").turn == 3


def test_the_phoenix_does_not_beat_the_dragon():
    game = tichu("DRG 2g", "PHX", "3g", "4g").after("0 play DRG")
    assert game.refuses("1 play PHX") == "too-low"


def test_the_phoenix_is_half_a_rank_above_the_last_single():
    game = tichu("8g 2g", "PHX 3g", "8k 9g", "5g").after("0 play 8g", "1 play PHX")
    assert game.refuses("2 play 8k") == "too-low"
    assert game.after("2 play 9g").turn == 3


def test_a_bare_phoenix_takes_its_highest_reading():
    game = tichu("3g 4k 5g 6g PHX 2g", "3k", "4g", "5k")
    assert str(game.apply(Move.parse("0 play phx 6G 5g 4k 3g"))) == "0 play 3g 4k 5g 6g PHX=7"


def test_the_dragons_trick_goes_to_an_opponent_even_one_who_is_out():
    game = tichu("5g 2g", "Kg", "DRG 3g", "4g").after("0 play 5g", "1 play Kg", "2 play DRG")
    assert game.unanswered().refuses("2 gift 0") == "gift-to-opponent"
    assert (game.after("2 gift 1").turn, game.view(None).taken) == (2, (0, 40, 0, 0))


def test_bombing_ones_own_dragon_keeps_the_trick():
    game = tichu(f"DRG {SEVENS} 2g", "3g", "4g", "5g").after("0 play DRG", "1 pass", "2 pass")
    game.after("3 pass", f"0 play {SEVENS}").unanswered()
    assert (game.view(0).question.kind, game.view(None).taken[0]) == ("play", 25)


def test_going_out_third_with_the_dragon_still_gives_the_trick_away():
    game = tichu("2g", "3g", "DRG", "4g 5g").after("0 play 2g", "1 play 3g", "2 play DRG")
    assert not game.sheet
    assert game.after("2 gift 1").totals == (5, 25)


def test_a_double_victory_by_the_dragon_has_no_gift():
    game = tichu("2g", "3g 3k", "DRG", "4g").after("0 play 2g", "1 pass", "2 play DRG")
    assert game.totals == (200, 0)


def test_going_out_third_with_the_mah_jong_ends_the_round_and_its_wish():
    game = tichu("2g", "3g", "MAH", "8g 5g").after("0 play 2g", "1 play 3g").unanswered()
    assert game.after("2 play MAH wish 8").totals == (5, 0)
    assert game.dealt().view(None).wish == 0


def test_going_out_with_a_bomb_out_of_turn():
    game = tichu("Kg 2g", "3g 3k", "4g 4k", SEVENS).after("0 play Kg", f"3 play {SEVENS}")
    assert (game.turn, game.view(None).out) == (0, (3,))
    assert (game.unanswered().turn, game.view(None).taken[3]) == (0, 10)


def test_two_bombs_at_the_same_moment_are_judged_in_order():
    hands = "Kg 2g", "3g", f"{SEVENS} 4g", f"{NINES} 5g"
    assert tichu(*hands).after("0 play Kg", f"2 play {SEVENS}", f"3 play {NINES}").turn == 0
    game = tichu(*hands).after("0 play Kg", f"3 play {NINES}")
    assert game.refuses(f"2 play {SEVENS}") == "too-low"


def test_the_bomb_window_waits_for_nobody_whether_or_not_a_bomb_is_held():
    for hand in SEVENS, "7g 7k 7b 8r":
        game = tichu("Kg 2g", hand, "3g", "4g").after("0 play Kg", "1 pass", "2 pass", "3 pass")
        assert (game.asked, game.countdown) == ({}, (Timer.WINDOW, 4, Move.parse("* collect")))
        assert game.after("1 tichu").countdown.since == 4


def test_a_bombs_prompt_lasts_its_trick_and_no_longer():
    game = tichu("2g Kg 3g", SEVENS, "5g 3k", "4g").after("0 play 2g")
    prompt = game.view(1).chance("trick")
    assert game.after("1 pass", "2 play 5g", "3 pass", "0 play Kg").view(1).is_open(prompt)
    assert not game.unanswered().after("0 play 3g").view(1).is_open(prompt)


def test_only_a_player_who_visibly_cannot_play_is_passed_for():
    game = tichu("2g 3k 4g 5g 6g Ag", "2k 3g 4k", "2b 3b 4b 9g", "2r")
    assert game.after("0 play 2g 3k 4g 5g 6g").automatic() == Move(1, "pass")
    assert game.after("1 pass").automatic() is None


def test_a_standing_pass_waits_while_there_is_a_play_or_a_bomb():
    game = tichu("Ag 2g", "3g", SEVENS, "DRG").after("0 play Ag")
    for seat, preset in (1, Move(1, "pass")), (2, None), (3, None):
        assert RULES.preset_move(game.view(seat), {PASS_FORCED: "yes"}) == preset
        assert RULES.preset_move(game.view(seat), {PASS_FORCED: "no"}) is None
        game.after(f"{seat} pass")


def test_sitting_out_lasts_one_trick_and_yields_to_the_wish():
    game = tichu("MAH 2g 3k", "Kg 3g", "8g 4g", "5g").after("0 play MAH wish 8")
    presets = {PASS_TRICK: str(game.view(1).chance("trick").since)}
    assert RULES.preset_move(game.view(1), presets) == Move(1, "pass")
    assert RULES.preset_move(game.after("1 pass").view(2), presets) is None
    game.after("2 play 8g").unanswered().after("2 play 4g")
    assert RULES.preset_move(game.view(3), presets) is None
