"""Tichu's computer players, for all three variants.

`normal` follows `customs` before the first lead, and then `instinct`: a small network that sees
each option through the `planning` of the hand that it leaves, and through the cards not yet seen.
`hard` tries instinct's best ideas (`weighing`, `openings`) on deals that fit its `memory`, its
`reading` of the others and its `hindsight`, in `playouts` by the rules' own tricks.
"""

from core.players import STAND_IN, Player
from core.players.tichu.levels import CAREFUL, EASY, HARD, NORMAL
from core.players.tichu.yardsticks import at_random

PLAYERS: dict[str, Player] = {
    "easy": EASY,
    "normal": NORMAL,
    "hard": HARD,
    STAND_IN: CAREFUL,
    "random": at_random,
}
