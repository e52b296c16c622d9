"""What each line is worth: all are rolled out on the same deals, sampled from one seat's view.

`hard`, the hint and the review are three uses of `evaluate`. Their reasons come from `play_out`,
which makes the same rollouts but does not stop them early.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from random import Random

import numpy as np
from numpy.random import Generator

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.combinations import Action
from core.games.tichu.tricks import RoundStage
from core.players.tichu.elimination import Effort, Estimate, Outcomes, eliminate
from core.players.tichu.endgame import Solver, TooLargeError, two_left
from core.players.tichu.features import Positions
from core.players.tichu.lines import Line
from core.players.tichu.networks import Networks, trained
from core.players.tichu.opening_deals import OpeningDeals
from core.players.tichu.play_deals import PlayDeals
from core.players.tichu.policy import play_best
from core.players.tichu.rollouts import Rollout

_SOLVED_CARDS = 9
"""In a rollout, the last two players' cards are solved once there are only so many."""
_SOLVED_PER_WORK = 10
"""The solver looks at this many positions in the time that the policy takes for one."""


class _Trials:
    """Tries some lines on new deals from one view."""

    def __init__(self, view: TichuView, lines: Sequence[Line], rng: Random, effort: Effort) -> None:
        assert view.seat is not None
        opening = view.stage in (RoundStage.DRAW, RoundStage.EXCHANGE)
        self.deals = (OpeningDeals if opening else PlayDeals)(view, view.seat, rng)
        self._networks, self._seat = trained(view.variant), view.seat
        self.solved: dict[Line, Rollout] = {}
        self._noise: Generator | None = None
        if two_left(view):
            try:
                self.solved = self._solved(lines, effort)
            except TooLargeError:
                # On the only possible deal, the policy's one game would pass for an exact value.
                self._noise = np.random.default_rng(rng.getrandbits(64))

    def _solved(self, lines: Sequence[Line], effort: Effort) -> dict[Line, Rollout]:
        before, *rollouts = self.deals.after([Line(None), *lines], 1)
        solver = Solver(before, self._seat, effort.solving)
        for rollout in rollouts:
            solver.finish(rollout)
        return dict(zip(lines, rollouts, strict=True))

    def run(
        self, lines: Sequence[Line], count: int, horizon: float
    ) -> tuple[list[Rollout], Outcomes]:
        rollouts = [*map(self.solved.__getitem__, lines)] if self.solved else []
        rollouts = rollouts or self.deals.after(lines, count)
        found = roll_out(self._networks, rollouts, self._seat, horizon, _SOLVED_CARDS, self._noise)
        return rollouts, found


def evaluate(
    view: TichuView, preferences: Mapping[Line, float], rng: Random, effort: Effort
) -> list[Estimate[Line]]:
    """Each line's value: the points by which the seat's team can expect to win the round.

    The best is first. The lines' `preferences`, in points, count towards that order, and so
    towards which lines are tried longest, but are no part of a value.
    """
    trials = _Trials(view, [*preferences], rng, effort)

    def trial(alive: Sequence[Line], count: int) -> Outcomes:
        return trials.run(alive, count, trials.deals.horizon)[1]

    return eliminate(preferences, trial, effort)


def play_out(
    view: TichuView, lines: Sequence[Line], rng: Random, effort: Effort
) -> Iterator[list[list[Rollout]]]:
    """For each line, how the round ended on the same deals. There are more deals at each step."""
    trials, work = _Trials(view, lines, rng, effort), 0
    ends: list[list[Rollout]] = [[] for _ in lines]
    while not work or (work < effort.work and not trials.solved):
        rollouts, outcomes = trials.run(lines, effort.batch, inf)
        work, count = work + outcomes.work, len(rollouts) // len(lines)
        ends = [own + rollouts[n * count : (n + 1) * count] for n, own in enumerate(ends)]
        yield ends


def best_solved(view: TichuView, lines: Sequence[Line], effort: Effort) -> Line | None:
    """With two players left: the first line that no other beats, unless there are too many cards.

    That is much less work than to find each line's value.
    """
    assert view.seat is not None
    before, *rollouts = PlayDeals(view, view.seat, Random(0)).after([Line(None), *lines], 1)
    solver, best, most = Solver(before, view.seat, effort.solving), None, -inf
    try:
        for line, rollout in zip(lines, rollouts, strict=True):
            if (lead := solver.lead(rollout, most)) > most:
                best, most = line, lead
    except TooLargeError:
        return None
    return best


def roll_out(
    networks: Networks,
    rollouts: list[Rollout],
    seat: Seat,
    horizon: float,
    solved_cards: int = 0,
    noise: Generator | None = None,
) -> Outcomes:
    """Play `horizon` choices of each rollout by the policy, then ask the value network.

    The seat's plan is followed for as long as it works. The solver takes over once two players
    are left with no more than `solved_cards`.
    """
    leads, work = np.zeros(len(rollouts)), 0
    tricks = rollouts[0].tricks
    team = seat, *tricks.variant.partners(seat, len(tricks.order))
    going, leaves = list(range(len(rollouts))), []
    while going:
        choices = {}
        for index in going:
            rollout = rollouts[index]
            work += _solve_if_small(rollout, seat, solved_cards)
            actions = _open_choice(rollout, seat)
            if not actions or not (team[1:] or rollout.tricks.hands[seat]):
                leads[index] = rollout.lead(seat)
            # Only between two teams is one seat's gain another's loss.
            elif horizon <= 0 and not rollout.plan and (team[1:] or rollout.tricks.turn == seat):
                leaves.append(index)
            else:
                choices[index] = actions
        if going := list(choices):
            live = [rollouts[index] for index in going]
            play_best(networks.policy, live, [*choices.values()], noise)
        horizon, work = horizon - 1, work + len(going)
    if positions := [rollouts[index] for index in leaves]:
        signs = [100 if rollout.tricks.turn in team else -100 for rollout in positions]
        leads[leaves] = signs * networks.value(Positions(positions).cards_up())[:, 0]
    return Outcomes(leads, work + len(tricks.order) * len(rollouts) // 2)


def _open_choice(rollout: Rollout, seat: Seat) -> tuple[Action, ...]:
    """Follow the seat's plan up to the next choice that is left to the policy; () at the end."""
    while (actions := rollout.next_choice()) and rollout.tricks.turn == seat:
        if not rollout.follow_plan(actions):
            break
    return actions


def _solve_if_small(rollout: Rollout, seat: Seat, most_cards: int) -> int:
    """Returns the work that it took."""
    tricks = rollout.tricks
    if not (tricks.waiting and two_left(tricks)) or sum(map(len, tricks.hands)) > most_cards:
        return 0
    solver = Solver(rollout, seat)
    solver.finish(rollout)
    return 1 + solver.positions // _SOLVED_PER_WORK
