"""One seat's turn, or its chance to bomb, as the policy sees it."""

from math import inf

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.combinations import Action
from core.games.tichu.notation import play_move
from core.players.tichu import heuristics
from core.players.tichu.conventions import convention
from core.players.tichu.networks import trained
from core.players.tichu.policy import RankedAction, ranked_actions
from core.players.tichu.tracker import CardTracker

_FOR_CONVENTION = 5.0
"""In logits. It overrules the policy's slight likings, and not its strong ones."""


class OwnTurn:
    def __init__(self, view: TichuView, seat: Seat) -> None:
        self.view, self.seat = view, seat
        self.rollout = CardTracker(view, seat).any_deal()

    def ranked(self) -> list[RankedAction]:
        """The actions by the policy and the conventions together, the favourite first."""
        view = self.view
        actions = self.rollout.actions() if view.in_turn else (None, *view.plays())
        lifts = [_FOR_CONVENTION * bool(convention(view, action)) for action in actions]
        return ranked_actions(trained(view.variant).policy, self.rollout, actions, lifts)

    def calls_at(self, calling_chance: float) -> float:
        """The chance of going out first from which to call, at this score."""
        may_call = self.view.in_turn and self.rollout.may_call()
        return calling_chance + heuristics.caution(self.view, self.seat) if may_call else inf

    def move(self, action: Action, wish: int | None = None) -> Move | None:
        """With the usual wish, unless one is given. Out of turn, a pass is no move."""
        if action is None:
            return Move(self.seat, "pass") if self.view.in_turn else None
        usual, partner = self.rollout.wish_and_partner(action)
        named = partner if len(self.view.partners) > 1 else None
        return play_move(self.seat, action, usual if wish is None else wish, named)
