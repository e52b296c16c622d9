"""A move is worth what its player can make of it, so it is tried with the plays to follow it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.combinations import Play
from core.games.tichu.notation import read_play
from core.players.tichu.belief import Belief
from core.players.tichu.networks import trained
from core.players.tichu.tracker import CardTracker
from core.players.tichu.ways_out import Planner, WayOut

Option = Move | None
"""`None` is to wait, for a seat that is not being asked."""

LEAST_CHANCE = 0.25
"""A way out that is less likely to work is not tried."""
_DEALS = 24


class Line(NamedTuple):
    """A move, and how its seat goes on. Once the plan ends or fails, the policy plays."""

    move: Option
    then: Move | None = None
    """After a call in turn, the play to make with it."""
    plan: tuple[Play, ...] = ()

    @classmethod
    def along(cls, move: Option, way: WayOut) -> "Line":
        """The move that begins a way out. A single play left over needs no plan."""
        return cls(move, plan=way.plays[1:] if len(way.plays) > 2 else ())

    def after_call(self, seat: Seat) -> "Line":
        return Line(Move(seat, "tichu"), self.move, self.plan)


class WaysOut:
    """What a seat that may play can plan for its hand."""

    def __init__(self, view: TichuView, seat: Seat) -> None:
        self._view, self._tracker = view, CardTracker(view, seat)

    def sure(self) -> list[WayOut]:
        """Those that work whatever the others hold and do."""
        tracker = self._tracker
        others = [s for s in self._view.order if self._view.counts[s] and s != tracker.seat]
        planner = Planner(self._view, [{seat: tracker.may_hold(seat) for seat in others}])
        return [way for way in map(planner.way_out, self._view.plays()) if way.chance == 1]

    def likely(self) -> list[WayOut]:
        """The likeliest first."""
        ways = map(self._planner.way_out, self._view.plays() if self._rivals else ())
        return sorted((w for w in ways if w.chance >= LEAST_CHANCE), key=lambda way: -way.chance)

    def lines(self, move: Option) -> list[Line]:
        """A move as the policy would follow it up, and along its way out if it has one."""
        planned = []
        if move and move.verb == "play" and self._rivals:
            way = self._planner.way_out(read_play(move.words).on(self._view.top))
            planned = [Line.along(move, way)] if way.chance >= LEAST_CHANCE else []
        elif move and move.verb == "tichu" and self._view.in_turn:
            planned = [Line(move, plan=way.plays) for way in self.likely()[:1]]
        return [*dict.fromkeys([Line(move), *planned])]

    @property
    def _rivals(self) -> list[Seat]:
        return [seat for seat in self._view.opponents if self._view.counts[seat]]

    @cached_property
    def _planner(self) -> Planner:
        belief = Belief(trained(self._view.variant), self._tracker, np.random.default_rng(0))
        deals = belief.rough_hands(_DEALS)
        return Planner(self._view, [{s: hands[s] for s in self._rivals} for hands in deals])
