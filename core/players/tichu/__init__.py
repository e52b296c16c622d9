"""Tichu's computer players, for all three variants.

`normal` follows `heuristics` before the first lead, and then the `policy`: a small network that
scores each action from the `planning` of the hand that it leaves, and from the cards not yet seen.
`hard` takes the `search`'s best move. That puts a few `candidates` through the `evaluation`, in
`rollouts` on deals that agree with the `tracker` and are sampled from the `belief`. A candidate is
one of the `lines`: a move, perhaps with one of the seat's `ways_out`. The `endgame` of the last two
players is solved. The `coach` makes hints and reviews from the same search, with their `reasons`.
"""

from core.players import STAND_IN, Coach, Player
from core.players.tichu.baselines import at_random
from core.players.tichu.coach import TichuCoach
from core.players.tichu.levels import CAREFUL, EASY, HARD, NORMAL

PLAYERS: dict[str, Player] = {
    "easy": EASY,
    "normal": NORMAL,
    "hard": HARD,
    STAND_IN: CAREFUL,
    "random": at_random,
}
COACH: Coach = TichuCoach()
