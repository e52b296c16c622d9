"""The levels: one player, with different amounts of randomness and search."""

from dataclasses import dataclass
from math import exp, inf, tanh
from random import Random

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import RoundStage
from core.players import Decision
from core.players.tichu import heuristics
from core.players.tichu.networks import trained
from core.players.tichu.opening_search import OpeningSearch
from core.players.tichu.play_search import Choice, best_of, candidates
from core.players.tichu.policy import CALLING_CHANCE, ranked_actions
from core.players.tichu.reasons import reason_for
from core.players.tichu.rollouts import Rollout
from core.players.tichu.tracker import CardTracker

_GRAND_MARGIN = 15
"""The points that Grand Tichu must gain in the search."""


def caution(view: TichuView, seat: Seat) -> float:
    """How much surer than usual a call must be: more when well ahead near the end, less behind."""
    ours, theirs = view.scores[seat], view.scores[view.opponents[0]]
    to_go = max(TICHU, (view.target or 0) - max(ours, theirs))
    return 0.15 * TICHU / to_go * tanh((ours - theirs) / 200)


@dataclass(frozen=True)
class Level:
    """A player. By default it follows the heuristics and the policy, without search."""

    calling_chance: float = CALLING_CHANCE
    grand_power: float = heuristics.GRAND_POWER
    temperature: float = 0
    """For sampling from the policy. At 0 it always takes the best action."""
    aggressive: bool = True
    """It wishes, bombs out of turn, and goes after a rival who has called."""
    work: int = 0
    """How many positions it may look at in a search."""

    def __call__(self, view: TichuView, rng: Random) -> Decision | None:
        if (seat := view.seat) is None:
            return None
        if not view.question:
            window = view.stage is RoundStage.WINDOW and view.trick[-1].seat in view.opponents
            may_bomb = window and self.aggressive and view.plays()
            return self._play(view, seat, rng) if may_bomb else None
        match view.stage:
            case RoundStage.DRAW:
                verb = "grand" if self._calls_grand(view, seat, rng) else "draw"
                return Decision(Move(seat, verb), f"tichu-hint-{verb}")
            case RoundStage.EXCHANGE:
                return self._give(view, seat, rng)
            case RoundStage.GIFT:
                to = heuristics.dragon_taker(view.opponents, view.counts, view.calls)
                return Decision(Move(seat, "gift", (str(to),)), "tichu-hint-gift")
        return self._play(view, seat, rng)

    def _calls_grand(self, view: TichuView, seat: Seat, rng: Random) -> bool:
        if any(view.calls[partner] for partner in view.partners):
            return False
        wary = caution(view, seat)
        # A rival's call shows where the best cards are. Near misses are worth a search.
        needed = self.grand_power * (1 + 1.5 * wary + 0.25 * any(view.calls))
        if self.work and heuristics.power(view.hand) >= 0.75 * needed:
            margin = _GRAND_MARGIN + 2 * GRAND_TICHU * wary
            return OpeningSearch(view, seat, rng).grand_pays(margin, self.work // 4)
        return heuristics.power(view.hand) >= needed

    def _give(self, view: TichuView, seat: Seat, rng: Random) -> Decision:
        giver = heuristics.Giver(seat, view.hand, view.recipients, view.partners, view.calls)
        (gift,) = heuristics.gifts([giver])
        if self.work and view.partners:
            gift = OpeningSearch(view, seat, rng).best_gift(gift, self.work // 2)
        helping = any(view.calls[partner] for partner in view.partners)
        return Decision(give_move(seat, gift), f"tichu-hint-give{'-caller' * helping}")

    def _play(self, view: TichuView, seat: Seat, rng: Random) -> Decision | None:
        if view.may_pass and not view.plays():
            return Decision(Move(seat, "pass"), reason_for(view, None))
        tracker = CardTracker(view, seat)
        rollout = tracker.any_deal()
        action, call, wish = self._choose(tracker, rollout, rng)
        if call:
            return Decision(Move(seat, "tichu"), "tichu-hint-call")
        if action is None:
            return Decision(Move(seat, "pass"), reason_for(view, None)) if view.question else None
        usual, partner = rollout.wish_and_partner(action)
        wish = usual * self.aggressive if wish is None else wish
        move = play_move(seat, action, wish, partner if len(view.partners) > 1 else None)
        return Decision(move, reason_for(view, action))

    def _choose(self, tracker: CardTracker, rollout: Rollout, rng: Random) -> Choice:
        view = tracker.view
        actions = rollout.actions() if view.in_turn else (None, *view.plays())
        may_call = view.in_turn and rollout.may_call()
        if len(actions) == 1 and not may_call:
            return Choice(actions[0])
        if not self.aggressive:
            for rival in view.opponents:
                rollout.calls[rival] = 0
        ranked = ranked_actions(trained(view.variant).policy, rollout, actions)
        needed = self.calling_chance + caution(view, tracker.seat) if may_call else inf
        if self.work:
            return best_of(candidates(rollout, ranked, needed), tracker, rng, self.work)
        odds = [exp(each.logit / self.temperature) for each in ranked] if self.temperature else None
        each = rng.choices(ranked, odds)[0] if odds else ranked[0]
        return Choice(each.action, call=bool(each.action) and each.chance >= needed)


EASY = Level(calling_chance=0.8, grand_power=inf, temperature=6, aggressive=False)
NORMAL = Level()
HARD = Level(work=9000)
CAREFUL = Level(calling_chance=inf, grand_power=inf)
