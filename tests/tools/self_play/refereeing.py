"""A playout, move by move, through the full rules."""

from core.games import Move, new_game
from core.games.tichu.game import COLLECT
from core.games.tichu.notation import play_move
from core.games.tichu.scoring import TICHU
from core.games.tichu.tricks import RoundStage
from core.players.tichu.rollouts import Rollout


def refereed(round_, rollout):
    """Yields the game before each of the playout's turns, and once more at its end."""
    game = new_game("tichu", len(round_.order), {"variant": round_.variant.name})
    game.round = round_
    real = Rollout(round_.tricks, round_.calls, set(), rollout.passed_on)
    for seat, action, *_ in rollout.turns:
        yield game
        if action and rollout.calls[seat] == TICHU and not round_.calls[seat]:
            game.apply(Move(seat, "tichu"))
        game.apply(
            play_move(seat, action, *real.wish_and_partner(action))
            if action
            else Move(seat, "pass")
        )
        if round_.stage is RoundStage.WINDOW:
            game.apply(COLLECT)
        if round_.stage is RoundStage.GIFT:
            game.apply(Move(round_.tricks.owner, "gift", (str(real.dragon_taker()),)))
    yield game
