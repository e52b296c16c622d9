"""What all games share: the notation, options, the registry and history."""

import pytest

from core.games import DEALER, Event, History, Move, Option, Unreadable, complete, new_game

OPTIONS = (
    Option("style", ("plain", "fancy"), default="plain"),
    Option("quick", (False, True), default=False),
    Option("goal", (10, 20), default=10, numbers=range(1, 100), only_with=("style", ("plain",))),
)


def refusal_of(action, *arguments):
    with pytest.raises(Unreadable) as caught:
        action(*arguments)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("* close", Move(DEALER, "close")),
        ("11 pass", Move(11, "pass")),
        ("  0\tPAY  10\u00a050 \r\n", Move(0, "pay", ("10", "50"))),
    ],
)
def test_a_move_is_a_seat_a_verb_and_its_words(text, move):
    assert Move.parse(text) == move == Move.parse(str(move))


@pytest.mark.parametrize("text", ["", "pass", "0", "-1 pass", "100 pass", "٣ pass", "0 bid30"])
def test_anything_else_is_no_move(text):
    assert refusal_of(Move.parse, text) == ("move-unreadable", {"text": text})


def test_options_left_out_take_their_defaults_and_unknown_ones_are_ignored():
    assert complete(OPTIONS, {"colour": "red"}) == {"style": "plain", "quick": False, "goal": 10}


def test_an_option_takes_numbers_beyond_its_choices():
    assert complete(OPTIONS, {"goal": 99})["goal"] == 99


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("goal", 100, "1–99"),
        ("goal", True, "1–99"),
        ("quick", 1, "false, true"),
        ("style", ["plain"], "plain, fancy"),
    ],
)
def test_a_wrong_value_is_refused_with_what_would_work(name, value, allowed):
    details = {"option": name, "value": str(value), "allowed": allowed}
    assert refusal_of(complete, OPTIONS, {name: value}) == ("option-value", details)


def test_an_option_of_another_variant_is_refused_with_those_that_exist():
    assert complete(OPTIONS, {"style": " Fancy"}) == {"style": "fancy", "quick": False}
    refusal = refusal_of(complete, OPTIONS, {"style": "fancy", "goal": 10})
    assert refusal == ("option-absent", {"option": "goal", "allowed": "style, quick"})


@pytest.mark.parametrize("name", ["chess", "", "errors", "tichu.cards", "../text"])
def test_only_a_game_is_found_by_name(name):
    assert refusal_of(new_game, name, 4)[0] == "game-unknown"


def test_a_wrong_number_of_players_is_refused_with_the_right_ones():
    assert refusal_of(new_game, "kuhhandel", 6) == (
        "seats-wrong",
        {"seats": 6, "least": 3, "most": 5},
    )


def test_each_event_reaches_only_its_audience():
    told, masked, unmasked, whispered = map(Event, range(4))
    history = History()
    history.tell(told)
    history.tell(masked, unmasked, to=[0])
    history.tell(None, whispered, to=[1])
    assert history.seen_by(None) == history.seen_by(2) == (told, masked)
    assert history.seen_by(0) == (told, unmasked)
    assert history.seen_by(1) == (told, masked, whispered)
    assert history.cards_up() == (told, unmasked, whispered)
