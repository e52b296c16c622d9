"""What a player may conclude about the other hands."""

import numpy as np

from core.games.tichu.cards import ACE, DRAGON, MAH_JONG, PHOENIX, rank_of
from core.games.tichu.events import Tribute
from core.games.tichu.notation import write_cards
from core.games.tichu.plays import possible
from core.games.tichu.variants import best_cards
from core.players.tichu.belief import Belief
from core.players.tichu.networks import trained
from core.players.tichu.tracker import CardTracker
from tests.core.games.tichu.positions import new

HANDS = (
    "MAH 2g 3k 4b 5r 6g 6k 9g Tg Jg Qg Kg Ag DOG",
    "2k 2b 2r 3g 3b 4g 4k 4r 5g 5k 7k 7b Tk Tb",
    "3r 5b 6b 6r 7g 7r 8g 8k 9k 9b Jk Qk Kk Ak",
    "8b 8r 9r Tr Jb Jr Qb Qr Kb Kr Ab Ar PHX DRG",
)


def first_lead(call="3 draw"):
    game = new().after(f"* deal {' / '.join(HANDS)}", "0 draw", "1 draw", "2 draw", call)
    return game.after("0 give 6g Ag 6k", "1 give 2k 2b 2r", "2 give 3r Jk Qk", "3 give 9r Tr Jb")


def imagined(game, seat, holder):
    """The hands that `seat` imagines for `holder`."""
    view = game.view(seat)
    belief = Belief(trained(view.variant), CardTracker(view, seat), np.random.default_rng(0))
    hands = [deal.tricks.hands[holder] for deal in belief.deals(200)]
    assert len(hands) >= 50
    return hands


def share_with(rank, hands):
    return np.mean([rank in map(rank_of, hand) for hand in hands])


def test_the_cards_that_were_passed_stay_where_they_went_until_they_are_played():
    game = first_lead().after("0 play 2g", "1 play 6g")
    known = CardTracker(game.view(0), 0).known
    assert [write_cards(cards) for cards in known[1:]] == [(), ("Ag",), ("6k",)]


def test_the_first_leader_holds_the_mah_jong():
    assert all(MAH_JONG in hand for hand in imagined(first_lead().after("0 play 2g"), 1, 0))


def test_whoever_leaves_a_wish_unmet_on_a_low_single_has_none():
    wished, plain = (first_lead().after(f"0 play MAH{w}", "1 play 3g") for w in (" wish 8", ""))
    assert share_with(8, imagined(wished, 0, 1)) == 0
    assert share_with(8, imagined(plain, 0, 1)) > 0.5


def test_a_wish_unmet_on_a_straight_rules_out_only_a_straight_with_that_rank():
    game = first_lead().after("0 play MAH 2g 3k 4b 5r wish 8", "1 pass")
    hands, top = imagined(game, 0, 1), game.view(0).top
    assert share_with(8, hands) > 0.2
    assert not any(play.meets(8) for hand in hands for play in possible(hand, top))


def test_whoever_paid_tribute_kept_nothing_better():
    game = new(6, variant="seigneur").dealt()
    while not game.sheet:
        move = game.view(game.turn).choices()[0] if game.asked else game.countdown.move
        game.apply(move)
    game.dealt(1).exchanged()
    tribute = next(e for e in game.view(game.round.order[0]).events if isinstance(e, Tribute))
    returned = set(game.round.given[tribute.to])
    for hand in imagined(game, tribute.to, tribute.seat):
        assert best_cards((*tribute.cards, *({*hand} - returned)), 3) == tribute.cards


def test_a_caller_is_imagined_with_better_cards():
    def tops(hands):
        return np.mean([sum(c in (PHOENIX, DRAGON) or rank_of(c) == ACE for c in h) for h in hands])

    assert tops(imagined(first_lead("3 grand"), 0, 3)) > tops(imagined(first_lead(), 0, 3)) + 1
