"""Which plays are worth evaluating, and the preference for each, in points."""

from math import inf

from core.games import Move
from core.games.tichu import TichuView
from core.games.tichu.cards import MAH_JONG, RANKS
from core.games.tichu.scoring import TICHU
from core.players.tichu import heuristics
from core.players.tichu.conventions import convention
from core.players.tichu.lines import Line, WaysOut
from core.players.tichu.policy import RankedAction
from core.players.tichu.turn import OwnTurn

_MOST_ACTIONS = 7
_MOST_WAYS_OUT = 3
_LEAST_LOGIT = -14.0
_PER_LOGIT = 2.0
"""Halving it gains little, and surprises a partner more often."""
_FOR_CONVENTION = 25.0
"""Above the search's noise, so that a partner can count on it."""
_FOR_HEURISTIC = 6.0
"""More costs over 5 points a round."""
_AGAINST_CALL = 25
"""When its chance is just at the threshold."""
_CALL_SLACK = 0.18
"""A call is tried when its chance falls short by less than this."""


def candidates(turn: OwnTurn, ranked: list[RankedAction], calls_at: float) -> dict[Line, float]:
    """`calls_at` is the chance of going out first from which to call."""
    ways, by_action = WaysOut(turn.view, turn.seat), {each.action: each for each in ranked}
    plain = heuristics.plain_play(turn.rollout.tricks, [*by_action])

    def liking(each: RankedAction, doubt: float = 1) -> float:
        """The policy knows of no plan, so its opinion counts only as far as the plan may fail."""
        opinion = _PER_LOGIT * max(each.logit, _LEAST_LOGIT) * doubt
        usual = _FOR_HEURISTIC * (each.action in plain)
        return opinion + usual + _FOR_CONVENTION * bool(convention(turn.view, each.action))

    def call_liking(play_liking: float, chance: float) -> float:
        return play_liking - _AGAINST_CALL + 2 * TICHU * (chance - calls_at)

    # Sampled deals cannot tell a sure thing from one that fails once in a hundred.
    sure = ways.sure() if calls_at < inf or _racing(turn.view) else []
    liked: dict[Line, float] = {}
    likely = [each for each in ranked[:_MOST_ACTIONS] if each.logit >= _LEAST_LOGIT and not sure]
    for each in likely:
        liked[Line(turn.move(each.action))] = liking(each)
    # Self-play has too few bombs to teach the policy when to use one.
    if not sure and turn.view.trick and turn.view.trick[-1].seat in turn.view.opponents:
        for each in ranked:
            if each.action and each.action.bomb:
                liked[Line(turn.move(each.action))] = liking(each, 0)
    if likely and (favourite := likely[0].action) and MAH_JONG in favourite.cards:
        unusual = liking(likely[0]) - _FOR_HEURISTIC
        liked = {Line(turn.move(favourite, wish)): unusual for wish in (0, *RANKS)} | liked
    bold = [each for each in likely if each.action and each.chance > calls_at - _CALL_SLACK]
    if bold:
        liked[Line(Move(turn.seat, "tichu"))] = max(call_liking(liking(e), e.chance) for e in bold)

    for way in sure[:_MOST_ACTIONS] or ways.likely()[:_MOST_WAYS_OUT]:
        each, line = by_action[way.plays[0]], Line.along(turn.move(way.plays[0], 0), way)
        liked[line] = liking(each, 1 - way.chance)
        if (chance := max(way.chance, each.chance)) > calls_at - _CALL_SLACK:
            liked[line.after_call(turn.seat)] = call_liking(liked[line], chance)
    return liked


def _racing(view: TichuView) -> bool:
    """A call is at stake, and the seat serves its team by going out first."""
    assert view.seat is not None
    against_rival = any(view.calls) and not any(view.calls[seat] for seat in view.partners)
    return not view.out and (bool(view.calls[view.seat]) or against_rival)


def every_move(turn: OwnTurn, ranked: list[RankedAction]) -> list[Line]:
    """In the policy's order."""
    moves = []
    for action, *_ in ranked:
        wishes = (None, 0, *RANKS) if action and MAH_JONG in action.cards else (None,)
        moves += [turn.move(action, wish) for wish in wishes]
    return [*map(Line, dict.fromkeys(moves))]
