"""The search's quick rounds, held to the full rules."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from core.games.tichu.variants import CLASSIC, SEIGNEUR, TIENTSIN
from core.players.tichu.features import Positions
from core.players.tichu.hindsight import Hindsight, _holding, _looking_back
from core.players.tichu.memory import Memory
from core.players.tichu.networks import trained
from core.players.tichu.reading import Reading
from core.players.tichu.search import Outlook, foresee, race
from tests.tools.self_play.dealing import dealt, playout_of
from tests.tools.self_play.refereeing import refereed

every_table = pytest.mark.parametrize(
    ("variant", "seats"),
    [(CLASSIC, 4), (TIENTSIN, 6), (SEIGNEUR, 5), (SEIGNEUR, 9)],
    ids=["classic", "tientsin", "one-deck", "two-decks"],
)


def played_out(variant, seats, count):
    """Pairs of a round at its first lead, and of how instinct played it out."""
    rounds = dealt(variant, seats, count, Random(seats))
    playouts = [*map(playout_of, rounds)]
    for seat in range(seats):  # With no partner, a playout stops when the seat is out.
        foresee(trained(variant.name), playouts, seat, horizon=1000)
    return zip(rounds, playouts, strict=True)


def moments(variant, seats, count, every):
    """The real round now and then, and the memory of the seat in turn."""
    for round_, playout in played_out(variant, seats, count):
        for turn, game in enumerate(refereed(round_, playout)):
            if turn % every == 0 and round_.tricks.waiting:
                yield round_, Memory(game.view(round_.tricks.turn), round_.tricks.turn)


@every_table
def test_the_referee_accepts_every_playout_and_scores_it_alike(variant, seats):
    for round_, playout in played_out(variant, seats, 15):
        *_, game = refereed(round_, playout)
        assert (round_.tricks, round_.calls) == (playout.tricks, playout.calls)
        own, *others = game.totals
        scale = 1 if len(others) == 1 else 300 / seats
        assert playout.lead(0) == pytest.approx(scale * (own - np.mean(others)))


@every_table
def test_what_a_seat_is_sure_of_is_true(variant, seats):
    for round_, memory in moments(variant, seats, 6, every=5):
        for seat, hand in enumerate(round_.hands):
            rest = list(hand)
            for card in memory.known[seat]:
                rest.remove(card)
            assert len(rest) == memory.room[seat]
            assert seat == memory.seat or memory.could_hold(seat, rest)


@every_table
def test_an_imagined_deal_holds_the_cards_that_are_left_in_hands_of_the_right_sizes(variant, seats):
    for round_, memory in moments(variant, seats, 2, every=15):
        reading = Reading(trained(variant.name).reader, memory, np.random.default_rng(0))
        deals = [deal.tricks.hands for deal in reading.deals(6)]
        assert deals
        for hands in deals:
            assert hands[memory.seat] == round_.hands[memory.seat]
            assert [*map(len, hands)] == [*map(len, round_.hands)]
            assert sorted(sum(hands, ())) == sorted(sum(round_.hands, ()))
            assert all({*known} <= {*hand} for known, hand in zip(memory.known, hands, strict=True))


@every_table
def test_in_a_playout_instinct_sees_no_hand_but_its_own(variant, seats):
    for round_, memory in moments(variant, seats, 2, every=9):
        real, other = memory.anyhow(), memory.anyhow()
        real.tricks.hands = round_.hands[:]
        rows = (Positions([each]).choices([each.options()]) for each in (real, other))
        assert np.array_equal(*rows)


@every_table
def test_in_hindsight_the_true_deal_explains_the_play_better_than_most_imagined_ones(
    variant, seats
):
    networks, beaten = trained(variant.name), []
    for round_, memory in moments(variant, seats, 2, every=13):
        deals = Reading(networks.reader, memory, np.random.default_rng(0)).deals(10)
        real = memory.anyhow()
        real.tricks.hands = round_.hands[:]
        *imagined, true = Hindsight(networks.instinct, memory).fits([*deals, real])
        beaten += [true > fit for fit in imagined if fit != true]
    assert np.mean(beaten) > 0.7


@every_table
def test_hindsight_puts_each_turn_back_as_it_stood(variant, seats):
    for round_, playout in played_out(variant, seats, 2):
        stood = []
        for game in islice(refereed(round_, playout), len(playout.turns) - 1):
            stood.append(replace(round_.tricks.copy(), taken=[0] * seats))
            last = game.view(round_.tricks.turn)
        memory = Memory(last, last.seat)
        turns = zip(stood, memory.turns, strict=False)
        expected = [
            t for t, turn in turns if t.turn != last.seat and not (turn.option and turn.option.bomb)
        ]
        found = [
            _holding(earlier.then, stood[-1].hands).tricks for earlier in _looking_back(memory)
        ]
        assert found[::-1] == expected


def race_of(means, head_starts, work=100):
    rng, tried = np.random.default_rng(0), []

    def trial(field, deals):
        tried.append(field)
        luck = rng.normal(0, 200, deals)
        return Outlook(np.ravel([means[c] + luck + rng.normal(0, 20, deals) for c in field]), 10)

    return race(dict(zip(means, head_starts, strict=True)), trial, work), tried


def test_a_race_sees_through_the_luck_of_the_deals_and_soon_drops_the_hopeless():
    winner, tried = race_of({"fair": 0, "bad": -40, "good": 6}, (0, -1, -2), work=1000)
    assert winner == "good"
    assert "bad" not in tried[1]


def test_a_head_start_settles_a_race_between_equals():
    assert race_of({"odd": 0, "usual": 0}, (-15, 0))[0] == "usual"


def test_a_race_stops_when_its_work_is_done():
    assert len(race_of(dict.fromkeys(range(50), 0), [0] * 50, work=30)[1]) == 3
