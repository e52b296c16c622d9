"""The search for a seat's best move, at each stage of a round.

A preference is in points: what another move must gain to be chosen instead.
"""

from random import Random

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import Cards, rank_of, without
from core.games.tichu.notation import give_move
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import RoundStage
from core.players.tichu import heuristics
from core.players.tichu.candidates import Candidates, every_move
from core.players.tichu.elimination import Effort
from core.players.tichu.endgame import two_left
from core.players.tichu.evaluation import best_solved, evaluate
from core.players.tichu.lines import Line
from core.players.tichu.opening_deals import Gift
from core.players.tichu.policy import CALLING_CHANCE
from core.players.tichu.turn import OwnTurn

FULL_EFFORT = Effort(work=9000)
"""For one decision of `hard`, or one hint."""

_FOR_USUAL_GIFT = 3.0
_AGAINST_GRAND = 15
_GRAND_STRENGTH = 0.75
"""With less, the search's noise is not trusted to call Grand Tichu."""


def search(
    view: TichuView,
    rng: Random,
    effort: Effort = FULL_EFFORT,
    calling_chance: float = CALLING_CHANCE,
) -> list[Line]:
    """Some of a seat's lines, best first. The seat is being asked, or can bomb in the window."""
    assert view.seat is not None
    match view.stage:
        case RoundStage.DRAW:
            return _draws(view, view.seat, rng, effort.part(4))
        case RoundStage.EXCHANGE:
            return _gifts(view, view.seat, rng, effort)
        case RoundStage.GIFT:
            return _dragon_takers(view, view.seat, rng, effort.part(4))
    return _plays(OwnTurn(view, view.seat), rng, effort, calling_chance)


def _best_first(
    view: TichuView, preferences: dict[Line, float], rng: Random, effort: Effort
) -> list[Line]:
    if len(preferences) == 1:
        return [*preferences]
    return [each.candidate for each in evaluate(view, preferences, rng, effort)]


def _draws(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Line]:
    draw, grand = Line(Move(seat, "draw")), Line(Move(seat, "grand"))
    if heuristics.grand_strength(view, seat) < _GRAND_STRENGTH:
        return [draw, grand]
    against = _AGAINST_GRAND + 2 * GRAND_TICHU * heuristics.caution(view, seat)
    return _best_first(view, {draw: 0, grand: -against}, rng, effort)


def _dragon_takers(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Line]:
    usual = heuristics.dragon_taker(view.opponents, view.counts, view.calls)
    liked = {
        Line(Move(seat, "gift", (str(to),))): _FOR_USUAL_GIFT * (to == usual)
        for to in view.opponents
    }
    return _best_first(view, liked, rng, effort)


def _gifts(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Line]:
    """Improve on the heuristic gift, for one recipient after the other."""
    gift = heuristics.gift(view, seat)
    ranked = [Line(give_move(seat, gift))]
    # Grand Seigneur's lords give back their worst cards, which needs no search.
    for place in range(len(gift) if view.partners else 0):
        gifts = {Line(give_move(seat, each)): each for each in _variations(view.hand, gift, place)}
        liked = dict.fromkeys(gifts, 0.0) | {ranked[0]: _FOR_USUAL_GIFT}
        ranked = _best_first(view, liked, rng, effort.part(len(gift)))
        gift = gifts[ranked[0]]
    return ranked


def _variations(hand: Cards, gift: Gift, place: int) -> list[Gift]:
    """The gift with another card in this place: one from the hand, or one of the others."""
    kept, found = without(hand, gift), []
    spare = [heuristics.card_of(kept, rank) for rank in sorted({*map(rank_of, kept)})]
    for card in (*spare, *gift):
        changed = [gift[place] if given == card else given for given in gift]
        changed[place] = card
        found.append(tuple(changed))
    return found


def _plays(turn: OwnTurn, rng: Random, effort: Effort, calling_chance: float) -> list[Line]:
    ranked = turn.ranked()
    if two_left(turn.view) and (best := best_solved(turn.view, every_move(turn, ranked), effort)):
        liked = {best: 0.0}
    else:
        liked = Candidates(turn, ranked, turn.calls_at(calling_chance)).preferences()
    untried = (line for each in ranked[:2] if (line := Line(turn.move(each.action))) not in liked)
    return [*_best_first(turn.view, liked, rng, effort), *untried]
