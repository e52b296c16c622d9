"""The levels: the parameters that set one computer player apart from another."""

from typing import NamedTuple


class Weights(NamedTuple):
    """What things are worth. `tuning.py` finds these by self-play."""

    one: float = 0.3
    two: float = 0.5
    three: float = 0.7
    """The chance of ending with a set, for a player who owns so many of it."""
    denial: float = 0.5
    """A rival's point, against one's own."""
    leader_focus: float = 1.0
    """How much more the leader's points count."""
    wealth: float = 0.5
    """How much more freely the rich spend."""
    future_income: float = 0.2
    """How much of what the donkeys have yet to pay is counted on."""
    reserve: float = 0.5
    """How much is held back for later trades over the same animal."""
    offering: float = 4.5
    sealed_bidding: float = 3.0
    open_bidding: float = 3.0
    keeping: float = 1.5
    """Money for a point: in a trade, in a bid, and under the buy option."""
    pushing: float = 0.4
    """How much of a rival's need for an animal is added to a bid."""
    trade_threshold: float = 1.0
    """What a trade must promise, in average purses, to be better than an auction."""


class Level(NamedTuple):
    weights: Weights
    particles: int
    """How many guesses at the rivals' money it keeps."""
    memory: int
    """How many of each rival's offers it learns from."""
    epsilon: float
    """How often it makes an offer at random, to be unpredictable."""
    noise: float
    """How far it misjudges what an animal is worth."""
    bluffs: bool
    """Whether it ever bids more than it holds."""
    set_premium: float = 2.5
    """How much more it pays under the buy option to finish a set. Set by hand, and off in tuning:
    to people, a player who sells the last card of its own set looks broken."""


TUNED = Weights(
    one=0.34,
    two=0.5,
    three=0.68,
    denial=0.32,
    leader_focus=1.47,
    wealth=0.29,
    future_income=0.24,
    reserve=0.23,
    offering=5.14,
    sealed_bidding=2.99,
    open_bidding=4.65,
    keeping=1.07,
    pushing=0.24,
    trade_threshold=1.41,
)

_TIMID = TUNED._replace(denial=0, pushing=0, offering=TUNED.offering / 2)
_PASSIVE = TUNED._replace(pushing=0, trade_threshold=1e6)

HARD = Level(TUNED, particles=24, memory=6, epsilon=0.08, noise=0.1, bluffs=True)
NORMAL = Level(TUNED, particles=3, memory=0, epsilon=0.3, noise=0.25, bluffs=False)
EASY = Level(_TIMID, particles=1, memory=0, epsilon=1, noise=0.6, bluffs=False)
SAFE = Level(_PASSIVE, particles=3, memory=0, epsilon=0, noise=0, bluffs=False)
