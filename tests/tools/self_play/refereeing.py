"""A playout, move by move, through the full rules."""

from core.games import Move, new_game
from core.games.tichu.game import COLLECT
from core.games.tichu.notation import play_move
from core.games.tichu.scoring import TICHU
from core.games.tichu.tricks import Stage
from core.players.tichu.playouts import Playout


def refereed(round_, playout):
    """Yields the game before each of the playout's turns, and once more at its end."""
    game = new_game("tichu", len(round_.order), {"variant": round_.variant.name})
    game.round = round_
    real = Playout(round_.tricks, round_.calls, set(), playout.passed_on)
    for seat, option, *_ in playout.turns:
        yield game
        if option and playout.calls[seat] == TICHU and not round_.calls[seat]:
            game.apply(Move(seat, "tichu"))
        game.apply(
            play_move(seat, option, *real.customary(option)) if option else Move(seat, "pass")
        )
        if round_.stage is Stage.WINDOW:
            game.apply(COLLECT)
        if round_.stage is Stage.GIFT:
            game.apply(Move(round_.tricks.owner, "gift", (str(real.dragon_taker()),)))
    yield game
