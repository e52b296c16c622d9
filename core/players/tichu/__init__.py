"""Tichu's computer players, for all three variants.

`normal` follows `heuristics` before the first lead, and then the `policy`: a small network that
scores each action from the `planning` of the hand that it leaves, and from the cards not yet seen.
`hard` tries the policy's best actions (`play_search`, `opening_search`) in `rollouts`, on deals
that agree with its `tracker`, are sampled from its `belief` and are kept by their `likelihood`.
"""

from core.players import STAND_IN, Player
from core.players.tichu.baselines import at_random
from core.players.tichu.levels import CAREFUL, EASY, HARD, NORMAL

PLAYERS: dict[str, Player] = {
    "easy": EASY,
    "normal": NORMAL,
    "hard": HARD,
    STAND_IN: CAREFUL,
    "random": at_random,
}
