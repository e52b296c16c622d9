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
from core.players.tichu.ways_out import WayOut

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


class Candidates:
    """`calls_at` is the chance of going out first from which to call."""

    def __init__(self, turn: OwnTurn, ranked: list[RankedAction], calls_at: float) -> None:
        self._turn, self._ranked, self._calls_at = turn, ranked, calls_at
        self._plain = heuristics.plain_play(turn.rollout.tricks, [each.action for each in ranked])

    def preferences(self) -> dict[Line, float]:
        view = self._turn.view
        ways = WaysOut(view, self._turn.seat)
        # Sampled deals cannot tell a sure thing from one that fails once in a hundred.
        if (self._calls_at < inf or _racing(view)) and (sure := ways.sure()):
            return self._along(sure[:_MOST_ACTIONS])
        return self._by_policy() | self._bombs() | self._along(ways.likely()[:_MOST_WAYS_OUT])

    def _by_policy(self) -> dict[Line, float]:
        turn = self._turn
        likely = [each for each in self._ranked[:_MOST_ACTIONS] if each.logit >= _LEAST_LOGIT]
        liked = {Line(turn.move(each.action)): self._liking(each) for each in likely}
        if (favourite := likely[0].action) and MAH_JONG in favourite.cards:
            unusual = self._liking(likely[0]) - _FOR_HEURISTIC
            liked = {Line(turn.move(favourite, wish)): unusual for wish in (0, *RANKS)} | liked
        calls = (self._call(self._liking(each), each.chance) for each in likely if each.action)
        if (call := max(calls, default=-inf)) > -inf:
            liked[Line(Move(turn.seat, "tichu"))] = call
        return liked

    def _bombs(self) -> dict[Line, float]:
        """Self-play has too few bombs to teach the policy when to throw one on a rival."""
        view = self._turn.view
        if not (view.trick and view.trick[-1].seat in view.opponents):
            return {}
        bombs = (each for each in self._ranked if each.action and each.action.bomb)
        return {Line(self._turn.move(each.action)): self._liking(each, 0) for each in bombs}

    def _along(self, ways: list[WayOut]) -> dict[Line, float]:
        """The policy knows of no plan, so its opinion counts only as far as the plan may fail."""
        by_action, liked = {each.action: each for each in self._ranked}, {}
        for way in ways:
            each, line = by_action[way.plays[0]], Line.along(self._turn.move(way.plays[0], 0), way)
            liked[line] = self._liking(each, 1 - way.chance)
            if (call := self._call(liked[line], max(way.chance, each.chance))) > -inf:
                liked[line.after_call(self._turn.seat)] = call
        return liked

    def _liking(self, each: RankedAction, trust: float = 1) -> float:
        opinion = _PER_LOGIT * max(each.logit, _LEAST_LOGIT) * trust
        usual = _FOR_HEURISTIC * (each.action in self._plain)
        return opinion + usual + _FOR_CONVENTION * bool(convention(self._turn.view, each.action))

    def _call(self, liking: float, chance: float) -> float:
        """The preference for calling before such a play, or `-inf` if that is not worth trying."""
        spare = chance - self._calls_at
        return liking - _AGAINST_CALL + 2 * TICHU * spare if spare > -_CALL_SLACK else -inf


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
