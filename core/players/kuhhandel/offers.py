"""What to lay face down. The offers are swapped, so it is spent whether or not it wins."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from core.games.kuhhandel.money import Money, exact_amounts
from core.games.kuhhandel.view import Challenge
from core.players.kuhhandel.belief import Belief, PastOffer, extremes
from core.players.kuhhandel.valuation import face_value

_USUAL = (PastOffer(0, 0.1), PastOffer(0.3, 0.5), PastOffer(0.65, 0.9), PastOffer(1, 1))
"""The prior: offers assumed of a rival before any has been seen."""
_HOLDS = 0.7
"""How often a challenge that should win does. The rival counts its cards before answering."""


class Plan(NamedTuple):
    profit: float
    """In money, against losing the animal with no offer. The rival's offer comes either way."""
    amount: int
    chance: float
    """Of winning the trade."""


def likely_offers(belief: Belief, trade: Challenge, memory: int, count: int | None) -> list[float]:
    """What the rival may lay down, lowest first; or has laid, if `count` cards are there."""
    rival, animal, stake = trade
    recent = [past_offers[::-1][:memory] for past_offers in belief.past_offers]
    # People at one table play alike, so the others' last offers say something of this rival too.
    table = [past for seat, own in enumerate(recent) if seat != belief.me for past in own[:2]]
    past_offers = (*_USUAL, *table, *recent[rival])
    value = face_value(belief.herds[rival], belief.herds[belief.me], animal, stake)
    offers: list[float] = []
    for purse, particles in Counter(particle[rival] for particle in belief.particles).items():
        cash = sum(purse)
        least, most = (0, cash) if count is None else extremes(purse, count)
        likely = [max(least, min(most, past.share * min(cash, value))) for past in past_offers]
        if count is not None:
            likely += [least + past.strength * (most - least) for past in past_offers]
        offers += likely * particles
    return sorted(offers)


def plan_for(amount: int, worth: float, theirs: Sequence[float], challenging: bool) -> Plan:
    chance = bisect_left(theirs, amount) / len(theirs)
    if challenging:
        # Against no money any challenge wins, since a second tie goes to the challenger.
        chance = _HOLDS * chance if theirs[-1] else 1
    return Plan(chance * worth - amount, amount, chance)


def best_plan(purse: Money, worth: float, theirs: Sequence[float], challenging: bool) -> Plan:
    amounts = takewhile(lambda amount: amount <= worth, exact_amounts(purse))
    return max(plan_for(amount, worth, theirs, challenging) for amount in amounts)


def any_amount(purse: Money, worth: float, theirs: Sequence[float], rng: Random) -> int:
    """Uniform up to the trade's worth: the equilibrium strategy of an all-pay auction."""
    most = min(worth, sum(purse), theirs[-1] + 50)
    target = rng.uniform(0, most)
    return min(exact_amounts(purse), key=lambda amount: abs(amount - target))


def disguised(purse: Money, amount: int, rng: Random) -> Money:
    """The amount among some 0s, so that the number of cards tells little."""
    return (0,) * rng.randint(0, purse.count(0)) + exact_amounts(purse)[amount]
