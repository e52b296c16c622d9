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
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import Option, evaluate
from core.players.tichu.opening_deals import Gift
from core.players.tichu.policy import CALLING_CHANCE, RankedAction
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
) -> list[Option]:
    """Some of a seat's moves, best first. The seat is being asked, or can bomb in the window."""
    assert view.seat is not None
    match view.stage:
        case RoundStage.DRAW:
            return _draws(view, view.seat, rng, effort.part(4))
        case RoundStage.EXCHANGE:
            return _gifts(view, view.seat, rng, effort.part(2))
        case RoundStage.GIFT:
            return _dragon_takers(view, view.seat, rng, effort.part(4))
    return _plays(OwnTurn(view, view.seat), rng, effort, calling_chance)


def _best_first(
    view: TichuView, preferences: dict[Option, float], rng: Random, effort: Effort
) -> list[Option]:
    if len(preferences) == 1:
        return [*preferences]
    return [each.move for each in evaluate(view, preferences, rng, effort)]


def _draws(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Option]:
    draw, grand = Move(seat, "draw"), Move(seat, "grand")
    if heuristics.grand_strength(view, seat) < _GRAND_STRENGTH:
        return [draw, grand]
    against = _AGAINST_GRAND + 2 * GRAND_TICHU * heuristics.caution(view, seat)
    return _best_first(view, {draw: 0, grand: -against}, rng, effort)


def _dragon_takers(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Option]:
    usual = heuristics.dragon_taker(view.opponents, view.counts, view.calls)
    liked: dict[Option, float] = {
        Move(seat, "gift", (str(to),)): _FOR_USUAL_GIFT * (to == usual) for to in view.opponents
    }
    return _best_first(view, liked, rng, effort)


def _gifts(view: TichuView, seat: Seat, rng: Random, effort: Effort) -> list[Option]:
    """Improve on the heuristic gift, for one recipient after the other."""
    gift = heuristics.gift(view, seat)
    ranked: list[Option] = [give_move(seat, gift)]
    # Grand Seigneur's lords give back their worst cards, which needs no search.
    for place in range(len(gift) if view.partners else 0):
        gifts: dict[Option, Gift] = {
            give_move(seat, each): each for each in _variations(view.hand, gift, place)
        }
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


def _plays(turn: OwnTurn, rng: Random, effort: Effort, calling_chance: float) -> list[Option]:
    ranked = turn.ranked()
    liked = _preferences(turn, ranked, turn.calls_at(calling_chance))
    untried = (move for each in ranked[:2] if (move := turn.move(each.action)) not in liked)
    return [*_best_first(turn.view, liked, rng, effort), *untried]


def _preferences(turn: OwnTurn, ranked: list[RankedAction], calls_at: float) -> dict[Option, float]:
    """The plays that are worth trying, and the call if it is."""
    plain = heuristics.plain_play(turn.rollout.tricks, [each.action for each in ranked])
    liked: dict[Option, float] = {}
    calls = []
    for action, logit, chance in ranked[:_MOST_ACTIONS]:
        if logit >= _LEAST_LOGIT:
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
