"""The search for a seat's best move: which moves are worth evaluating, and which are preferred.

A preference is in points: what another move must gain to be chosen instead.
"""

from random import Random

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import MAH_JONG, RANKS, Cards, rank_of, without
from core.games.tichu.notation import give_move
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import RoundStage
from core.players.tichu import heuristics
from core.players.tichu.conventions import convention
from core.players.tichu.evaluation import Option, evaluate
from core.players.tichu.opening_deals import Gift
from core.players.tichu.policy import CALLING_CHANCE
from core.players.tichu.race import Effort, Estimate
from core.players.tichu.turn import OwnTurn

FULL_EFFORT = Effort(work=9000)
"""For one decision of `hard`, or one hint."""

_MOST_ACTIONS = 7
_LEAST_LOGIT = -14.0
_PER_LOGIT = 2.0
"""Halving it gains little, and surprises a partner more often."""
_FOR_CONVENTION = 25.0
"""Above the search's noise, so that a partner can count on it."""
_FOR_HEURISTIC = 6.0
"""More costs over 5 points a round."""
_FOR_USUAL_GIFT = 3.0
_AGAINST_GRAND = 15
_GRAND_STRENGTH = 0.75
"""With less, the search's noise is not trusted to call Grand Tichu."""
_AGAINST_CALL = 25
"""When its chance is just at the threshold."""
_CALL_SLACK = 0.18
"""A call is tried when its chance falls short by less than this."""


def search(
    view: TichuView,
    rng: Random,
    effort: Effort = FULL_EFFORT,
    calling_chance: float = CALLING_CHANCE,
) -> list[Estimate[Option]]:
    """The moves worth trying, best first, for a seat that is asked or can bomb in the window."""
    assert view.seat is not None
    match view.stage:
        case RoundStage.DRAW:
            liked, effort = _draws(view, view.seat), effort.part(4)
        case RoundStage.EXCHANGE:
            return _search_gifts(view, view.seat, rng, effort.part(2))
        case RoundStage.GIFT:
            usual = heuristics.dragon_taker(view.opponents, view.counts, view.calls)
            liked = {Move(view.seat, "gift", (str(to),)): 0 for to in view.opponents}
            liked[Move(view.seat, "gift", (str(usual),))] = _FOR_USUAL_GIFT
            effort = effort.part(4)
        case _:
            liked = _plays(OwnTurn(view, view.seat), calling_chance)
    return evaluate(view, liked, rng, effort, liked)


def _draws(view: TichuView, seat: Seat) -> dict[Option, float]:
    against = _AGAINST_GRAND + 2 * GRAND_TICHU * heuristics.caution(view, seat)
    if heuristics.grand_strength(view, seat) < _GRAND_STRENGTH:
        against = 2 * GRAND_TICHU
    return {Move(seat, "draw"): 0, Move(seat, "grand"): -against}


def _search_gifts(
    view: TichuView, seat: Seat, rng: Random, effort: Effort
) -> list[Estimate[Option]]:
    """Improve on the heuristic gift, for one recipient after the other."""
    gift = heuristics.gift(view, seat)
    effort = effort.part(len(gift))
    for place in range(len(gift)):
        gifts = [gift, *_variations(view.hand, gift, place)] if view.partners else [gift]
        moves = [give_move(seat, each) for each in gifts]
        estimates = evaluate(view, moves, rng, effort, {moves[0]: _FOR_USUAL_GIFT})
        gift = gifts[moves.index(estimates[0].move)]
    return estimates


def _variations(hand: Cards, gift: Gift, place: int) -> list[Gift]:
    """The gift with another card in this place: one from the hand, or one of the others."""
    kept, found = without(hand, gift), []
    spare = [heuristics.card_of(kept, rank) for rank in sorted({*map(rank_of, kept)})]
    for card in (*spare, *gift):
        changed = [gift[place] if given == card else given for given in gift]
        changed[place] = card
        found.append(tuple(changed))
    return found


def _plays(turn: OwnTurn, calling_chance: float) -> dict[Option, float]:
    ranked, calls_at = turn.ranked(), turn.calls_at(calling_chance)
    plain = heuristics.plain_play(turn.rollout.tricks, [each.action for each in ranked])
    liked: dict[Option, float] = {}
    calls = []
    for place, (action, logit, chance) in enumerate(ranked[:_MOST_ACTIONS]):
        if logit >= _LEAST_LOGIT or place == 1:
            liking = _PER_LOGIT * logit + _FOR_HEURISTIC * (action in plain)
            liking += _FOR_CONVENTION * bool(convention(turn.view, action))
            liked[turn.move(action)] = liking
            if action and (spare := chance - calls_at) > -_CALL_SLACK:
                calls.append(liking - _AGAINST_CALL + 2 * TICHU * spare)
    if calls:
        liked[Move(turn.seat, "tichu")] = max(calls)
    if (favourite := ranked[0].action) and MAH_JONG in favourite.cards:
        unusual = liked[turn.move(favourite)] - _FOR_HEURISTIC
        liked = {turn.move(favourite, wish): unusual for wish in (0, *RANKS)} | liked
    return liked
