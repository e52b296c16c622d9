"""The levels: the policy with more or less randomness, and the search."""

from dataclasses import dataclass
from math import exp, inf
from random import Random

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.notation import give_move
from core.games.tichu.tricks import RoundStage
from core.players import Decision
from core.players.tichu import heuristics
from core.players.tichu.elimination import Effort
from core.players.tichu.endgame import two_left
from core.players.tichu.policy import CALLING_CHANCE
from core.players.tichu.search import FULL_EFFORT, search
from core.players.tichu.turn import OwnTurn


def forced_move(view: TichuView) -> Move | None:
    """The seat's only legal move, if it has just one. A pass keeps the right to call."""
    choices = view.choices() if view.in_turn else ()
    return choices[0] if len(choices) == 1 or (choices and not view.plays()) else None


@dataclass(frozen=True)
class Level:
    """A player. By default it follows the heuristics and the policy, without search."""

    calling_chance: float = CALLING_CHANCE
    calls_grand: bool = True
    temperature: float = 0
    """For sampling from the policy. At 0 it always takes the best action."""
    aggressive: bool = True
    """It wishes, bombs out of turn, and goes after a rival who has called."""
    effort: Effort | None = None
    """What it may spend on a search."""

    def __call__(self, view: TichuView, rng: Random) -> Decision | None:
        if view.seat is None or not (view.question or self._may_bomb(view)):
            return None
        move = forced_move(view) or self._choose(view, view.seat, rng)
        return Decision(move) if move else None

    def _may_bomb(self, view: TichuView) -> bool:
        """Out of turn, once everybody has passed: a rival's trick, or any that can be solved."""
        if not (self.aggressive and view.stage is RoundStage.WINDOW and view.plays()):
            return False
        return view.trick[-1].seat in view.opponents or bool(self.effort and two_left(view))

    def _choose(self, view: TichuView, seat: Seat, rng: Random) -> Move | None:
        if self.effort:
            return search(view, rng, self.effort, self.calling_chance)[0].move
        match view.stage:
            case RoundStage.DRAW:
                grand = self.calls_grand and heuristics.grand_strength(view, seat) >= 1
                return Move(seat, "grand" if grand else "draw")
            case RoundStage.EXCHANGE:
                return give_move(seat, heuristics.gift(view, seat))
            case RoundStage.GIFT:
                to = heuristics.dragon_taker(view.opponents, view.counts, view.calls)
                return Move(seat, "gift", (str(to),))
        return self._play(OwnTurn(view, seat), rng)

    def _play(self, turn: OwnTurn, rng: Random) -> Move | None:
        if not self.aggressive:
            for rival in turn.view.opponents:
                turn.rollout.calls[rival] = 0
        ranked = turn.ranked()
        odds = [exp(each.logit / self.temperature) for each in ranked] if self.temperature else None
        each = rng.choices(ranked, odds)[0] if odds else ranked[0]
        if each.action and each.chance >= turn.calls_at(self.calling_chance):
            return Move(turn.seat, "tichu")
        return turn.move(each.action, None if self.aggressive else 0)


EASY = Level(calling_chance=0.8, calls_grand=False, temperature=6, aggressive=False)
NORMAL = Level()
HARD = Level(effort=FULL_EFFORT)
CAREFUL = Level(calling_chance=inf, calls_grand=False)
