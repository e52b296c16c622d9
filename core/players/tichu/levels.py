"""The levels: one player, with more or less care and more or less thought."""

from dataclasses import dataclass
from math import exp, inf, tanh
from random import Random

from core.games import Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import Stage
from core.players import Decision
from core.players.tichu import customs
from core.players.tichu.instinct import CALLING_CHANCE, hunches
from core.players.tichu.memory import Memory
from core.players.tichu.networks import trained
from core.players.tichu.openings import Opening
from core.players.tichu.playouts import Playout
from core.players.tichu.reasons import reason_for
from core.players.tichu.weighing import Choice, best_of, candidates

_GRAND_MARGIN = 15
"""The points that Grand Tichu must gain in the search."""


def caution(view: TichuView, seat: Seat) -> float:
    """How much surer than usual a call must be: more when well ahead near the end, less behind."""
    ours, theirs = view.scores[seat], view.scores[view.opponents[0]]
    to_go = max(TICHU, (view.target or 0) - max(ours, theirs))
    return 0.15 * TICHU / to_go * tanh((ours - theirs) / 200)


@dataclass(frozen=True)
class Level:
    """A player. As it is, it follows custom and instinct."""

    calling_chance: float = CALLING_CHANCE
    grand_power: float = customs.GRAND_POWER
    whims: float = 0
    """How readily it strays from its favourite option."""
    ruthless: bool = True
    """It wishes, bombs out of turn, and goes after a rival who has called."""
    work: int = 0
    """How many positions it may look at in a search."""

    def __call__(self, view: TichuView, rng: Random) -> Decision | None:
        if (seat := view.seat) is None:
            return None
        if not view.question:
            window = view.stage is Stage.WINDOW and view.trick[-1].seat in view.opponents
            may_bomb = window and self.ruthless and view.plays()
            return self._play(view, seat, rng) if may_bomb else None
        match view.stage:
            case Stage.DRAW:
                verb = "grand" if self._calls_grand(view, seat, rng) else "draw"
                return Decision(Move(seat, verb), f"tichu-hint-{verb}")
            case Stage.EXCHANGE:
                return self._give(view, seat, rng)
            case Stage.GIFT:
                to = customs.dragon_taker(view.opponents, view.counts, view.calls)
                return Decision(Move(seat, "gift", (str(to),)), "tichu-hint-gift")
        return self._play(view, seat, rng)

    def _calls_grand(self, view: TichuView, seat: Seat, rng: Random) -> bool:
        if any(view.calls[partner] for partner in view.partners):
            return False
        wary = caution(view, seat)
        # A rival's call shows where the best cards are. Near misses are worth a search.
        needed = self.grand_power * (1 + 1.5 * wary + 0.25 * any(view.calls))
        if self.work and customs.power(view.hand) >= 0.75 * needed:
            margin = _GRAND_MARGIN + 2 * GRAND_TICHU * wary
            return Opening(view, seat, rng).grand_pays(margin, self.work // 4)
        return customs.power(view.hand) >= needed

    def _give(self, view: TichuView, seat: Seat, rng: Random) -> Decision:
        giver = customs.Giver(seat, view.hand, view.recipients, view.partners, view.calls)
        (gift,) = customs.gifts([giver])
        if self.work and view.partners:
            gift = Opening(view, seat, rng).best_gift(gift, self.work // 2)
        helping = any(view.calls[partner] for partner in view.partners)
        return Decision(give_move(seat, gift), f"tichu-hint-give{'-caller' * helping}")

    def _play(self, view: TichuView, seat: Seat, rng: Random) -> Decision | None:
        if view.may_pass and not view.plays():
            return Decision(Move(seat, "pass"), reason_for(view, None))
        memory = Memory(view, seat)
        playout = memory.anyhow()
        option, call, wish = self._choose(memory, playout, rng)
        if call:
            return Decision(Move(seat, "tichu"), "tichu-hint-call")
        if option is None:
            return Decision(Move(seat, "pass"), reason_for(view, None)) if view.question else None
        usual, partner = playout.customary(option)
        wish = usual * self.ruthless if wish is None else wish
        move = play_move(seat, option, wish, partner if len(view.partners) > 1 else None)
        return Decision(move, reason_for(view, option))

    def _choose(self, memory: Memory, playout: Playout, rng: Random) -> Choice:
        view = memory.view
        options = playout.options() if view.in_turn else (None, *view.plays())
        may_call = view.in_turn and playout.may_call()
        if len(options) == 1 and not may_call:
            return Choice(options[0])
        if not self.ruthless:
            for rival in view.opponents:
                playout.calls[rival] = 0
        ranked = hunches(trained(view.variant).instinct, playout, options)
        needed = self.calling_chance + caution(view, memory.seat) if may_call else inf
        if self.work:
            return best_of(candidates(playout, ranked, needed), memory, rng, self.work)
        odds = [exp(hunch.appeal / self.whims) for hunch in ranked] if self.whims else None
        hunch = rng.choices(ranked, odds)[0] if odds else ranked[0]
        return Choice(hunch.option, call=bool(hunch.option) and hunch.chance >= needed)


EASY = Level(calling_chance=0.8, grand_power=inf, whims=6, ruthless=False)
NORMAL = Level()
HARD = Level(work=9000)
CAREFUL = Level(calling_chance=inf, grand_power=inf)
