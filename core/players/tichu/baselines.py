"""A player to measure the levels against."""

from random import Random

from core.games.tichu import TichuView
from core.games.tichu.notation import give_move
from core.games.tichu.tricks import RoundStage
from core.players import Decision


def at_random(view: TichuView, rng: Random) -> Decision | None:
    """Any legal answer to its own questions, but never a call."""
    if view.seat is None or not view.question:
        return None
    if view.stage is RoundStage.EXCHANGE:
        return Decision(give_move(view.seat, rng.sample(view.hand, len(view.recipients))))
    moves = [move for move in view.choices() if move.verb not in ("grand", "tichu")]
    return Decision(rng.choice(moves))
