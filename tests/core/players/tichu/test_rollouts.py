"""The search's quick rounds, held to the full rules."""

from random import Random

import numpy as np
import pytest

from core.games.tichu.variants import CLASSIC, SEIGNEUR, TIENTSIN
from core.players.tichu.belief import Belief
from core.players.tichu.elimination import Effort, Outcomes, eliminate
from core.players.tichu.evaluation import roll_out
from core.players.tichu.features import Positions
from core.players.tichu.networks import trained
from core.players.tichu.planning import plan, stacked, tally
from core.players.tichu.tracker import CardTracker
from core.players.tichu.training.rounds import dealt, replayed, rollout_of

pytestmark = pytest.mark.long

every_table = pytest.mark.parametrize(
    ("variant", "seats"),
    [(CLASSIC, 4), (TIENTSIN, 6), (SEIGNEUR, 5), (SEIGNEUR, 9)],
    ids=["classic", "tientsin", "one-deck", "two-decks"],
)


def played_out(variant, seats, count):
    """Pairs of a round at its first lead, and of how the policy played it out."""
    rounds = dealt(variant, seats, count, Random(seats))
    rollouts = [*map(rollout_of, rounds)]
    for seat in range(seats):  # With no partner, a rollout stops when the seat is out.
        roll_out(trained(variant.name), rollouts, seat, horizon=1000)
    return zip(rounds, rollouts, strict=True)


def moments(variant, seats, count, every):
    """The real round now and then, and the card tracker of the seat in turn."""
    for round_, rollout in played_out(variant, seats, count):
        for turn, game in enumerate(replayed(round_, rollout)):
            if turn % every == 0 and round_.tricks.waiting:
                yield round_, CardTracker(game.view(round_.tricks.turn), round_.tricks.turn)


@every_table
def test_the_referee_accepts_every_rollout_and_scores_it_alike(variant, seats):
    for round_, rollout in played_out(variant, seats, 15):
        *_, game = replayed(round_, rollout)
        assert (round_.tricks, round_.calls) == (rollout.tricks, rollout.calls)
        own, *others = game.totals
        scale = 1 if len(others) == 1 else 300 / seats
        assert rollout.lead(0) == pytest.approx(scale * (own - np.mean(others)))


@every_table
def test_what_a_seat_is_sure_of_is_true(variant, seats):
    for round_, tracker in moments(variant, seats, 6, every=5):
        for seat, hand in enumerate(round_.hands):
            rest = list(hand)
            for card in tracker.known[seat]:
                rest.remove(card)
            assert len(rest) == tracker.unknown[seat]
            assert seat == tracker.seat or tracker.could_hold(seat, rest)


@every_table
def test_an_imagined_deal_holds_the_cards_that_are_left_in_hands_of_the_right_sizes(variant, seats):
    for round_, tracker in moments(variant, seats, 2, every=15):
        belief = Belief(trained(variant.name), tracker, np.random.default_rng(0))
        deals = [deal.tricks.hands for deal in belief.deals(6)]
        assert deals
        for hands in deals:
            assert hands[tracker.seat] == round_.hands[tracker.seat]
            assert [*map(len, hands)] == [*map(len, round_.hands)]
            assert sorted(sum(hands, ())) == sorted(sum(round_.hands, ()))
            assert all(
                {*known} <= {*hand} for known, hand in zip(tracker.known, hands, strict=True)
            )


@every_table
def test_in_a_rollout_the_policy_sees_no_hand_but_its_own(variant, seats):
    for round_, tracker in moments(variant, seats, 2, every=9):
        real, other = tracker.any_deal(), tracker.any_deal()
        real.tricks.hands = round_.hands[:]
        rows = (Positions([each]).choices([each.actions()]) for each in (real, other))
        assert np.array_equal(*rows)


def race_of(means, priors, work=100):
    rng, tried = np.random.default_rng(0), []

    def trial(field, deals):
        tried.append(field)
        luck = rng.normal(0, 200, deals)
        return Outcomes(np.ravel([means[c] + luck + rng.normal(0, 20, deals) for c in field]), 10)

    return eliminate(dict(zip(means, priors, strict=True)), trial, Effort(work))[0].candidate, tried


def test_a_race_sees_through_the_luck_of_the_deals_and_soon_drops_the_hopeless():
    winner, tried = race_of({"fair": 0, "bad": -40, "good": 6}, (0, -1, -2), work=1000)
    assert winner == "good"
    assert "bad" not in tried[1]


def test_a_prior_settles_a_race_between_equals():
    assert race_of({"odd": 0, "usual": 0}, (-15, 0))[0] == "usual"


def test_a_race_stops_when_its_work_is_done():
    assert len(race_of(dict.fromkeys(range(50), 0), [0] * 50, work=30)[1]) == 3


def test_sampled_hands_need_about_as_many_plays_as_the_real_ones():
    real, kept, scattered = [], [], []
    for round_, tracker in moments(CLASSIC, 4, 4, every=12):
        belief = Belief(trained("classic"), tracker, np.random.default_rng(0))
        real += map(tally, round_.hands)
        kept += [tally(hand) for deal in belief.deals(4) for hand in deal.tricks.hands]
        scattered += map(bytes, np.concatenate(belief.tallies(belief.scatter(4))))
    true, by_shape, by_card = (plan(stacked(each)).turns.mean() for each in (real, kept, scattered))
    assert abs(by_shape - true) < abs(by_card - true) / 2
