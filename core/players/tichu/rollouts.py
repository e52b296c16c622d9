"""A simulated round for the search, played on the rules' `Tricks`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from core.games import Move, Seat
from core.games.tichu.cards import DOG, MAH_JONG, rank_of
from core.games.tichu.combinations import Action, Play
from core.games.tichu.notation import read_play
from core.games.tichu.scoring import TICHU, sums
from core.games.tichu.tricks import RoundStage, Tricks
from core.players.tichu import heuristics

Legal = Sequence[Sequence[Action]]
"""The legal actions in each of several positions."""

_ALL_PLACES = 300
"""What the places of a game without card points are worth in all, to weigh like points."""


class Turn(NamedTuple):
    """What a seat was seen to do, on whose play, for how many points, and under which wish."""

    seat: Seat
    action: Action
    top: Play | None
    owner: Seat
    pot: int
    wish: int


@dataclass(slots=True)
class Rollout:
    tricks: Tricks
    calls: list[int]
    callers: set[Seat]
    """Who has neither called nor played, in a variant with calls."""
    passed_on: Sequence[int]
    """The rank that each seat passed to the next in the exchange, or 0."""
    turns: list[Turn] = field(default_factory=list)
    """The turns simulated so far."""
    plan: tuple[Play, ...] = ()
    """The plays that the searching seat means to make, in order."""

    def copy(self) -> Self:
        return type(self)(self.tricks.copy(), self.calls[:], set(self.callers), self.passed_on)

    def actions(self) -> tuple[Action, ...]:
        plays = self.tricks.legal()
        return (None, *plays) if not plays or self.tricks.may_pass() else plays

    def may_call(self) -> bool:
        """The seat in turn may call Tichu, and would not be calling against a partner."""
        tricks = self.tricks
        if tricks.turn not in self.callers or tricks.out:
            return False
        partners = tricks.variant.partners(tricks.turn, len(self.calls))
        return not any(self.calls[partner] for partner in partners)

    def call(self) -> None:
        self.calls[self.tricks.turn] = TICHU

    def wish_and_partner(self, play: Play) -> tuple[int, Seat | None]:
        """The wish that goes with the Mah Jong, and the partner that goes with the Dog."""
        seat = self.tricks.turn
        if play.cards[0] == MAH_JONG:
            return heuristics.wish(self.tricks.hands[seat], play, self.passed_on[seat]), None
        if play.cards[0] == DOG:
            return 0, heuristics.dog_partner(self.tricks, seat, self.calls)
        return 0, None

    def make(self, action: Action) -> None:
        """Play or pass in turn, with the usual wish."""
        tricks = self.tricks
        seat = tricks.waiting[0]
        self.turns.append(Turn(seat, action, tricks.top, tricks.owner, tricks.pot, tricks.wish))
        if action is None:
            tricks.pass_()
        else:
            tricks.play(seat, action, *self.wish_and_partner(action))
            self.callers.discard(seat)
        if not tricks.waiting:
            self._clear_trick()

    def apply(self, move: Move | None) -> None:
        """Make a seat's move as a record writes it, in turn or not. `None` lets a chance go by."""
        tricks = self.tricks
        match move:
            case Move(int(seat), "tichu"):
                self.calls[seat] = TICHU
                self.callers.discard(seat)
            case Move(int(seat), "play", words):
                written = read_play(words)
                tricks.play(seat, written.on(tricks.top), written.wish, written.partner)
                self.callers.discard(seat)
            case Move(_, "pass"):
                tricks.pass_()
            case Move(_, "gift", (to,)):
                tricks.give(int(to))
            case None if tricks.stage is RoundStage.WINDOW:
                tricks.collect()

    def follow_plan(self, actions: Sequence[Action]) -> bool:
        """Make the plan's first play that is among the actions. If none is, give the plan up."""
        plan, self.plan = self.plan, ()
        legal = {_suits_aside(play): play for play in actions if play} if plan else {}
        for place, planned in enumerate(plan):
            if play := legal.get(_suits_aside(planned)):
                self.make(play)
                self.plan = plan[:place] + plan[place + 1 :]
                return True
        return False

    def _clear_trick(self) -> None:
        if self.tricks.stage is RoundStage.WINDOW:
            self.tricks.collect()
        if self.tricks.stage is RoundStage.GIFT:
            self.tricks.give(self.dragon_taker())

    def dragon_taker(self) -> Seat:
        tricks = self.tricks
        team = tricks.owner, *tricks.variant.partners(tricks.owner, len(self.calls))
        rivals = (seat for seat in tricks.order if seat not in team)
        return heuristics.dragon_taker(rivals, [*map(len, tricks.hands)], self.calls)

    def next_choice(self) -> tuple[Action, ...]:
        """Make forced moves until someone has a choice, and return it; () at the end."""
        if not self.tricks.waiting:
            self._clear_trick()
        while self.tricks.waiting:
            actions = self.actions()
            if len(actions) > 1:
                return actions
            self.make(actions[0])
        return ()

    def lead(self, seat: Seat) -> float:
        return lead_of(self.tricks, self.calls, seat)


def lead_of(tricks: Tricks, calls: Sequence[int], seat: Seat) -> float:
    """By how many points the seat's team has beaten the average of the others."""
    scored = sums(tricks, calls)
    own = next(team.points for team in scored if seat in team.team)
    lead = own - (sum(team.points for team in scored) - own) / (len(scored) - 1)
    return lead if len(scored) == 2 else lead * _ALL_PLACES / len(scored)


def _suits_aside(play: Play) -> tuple[object, ...]:
    return play.kind, play.phoenix, *map(rank_of, play.cards)
