"""What to lay face down. The offers are swapped, so it is spent whether or not it wins."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from core.games.kuhhandel.money import Money, exact_amounts
from core.games.kuhhandel.view import Challenge
from core.players.kuhhandel.belief import Belief, PastOffer, extremes
from core.players.kuhhandel.valuation import face_value

_USUAL = (PastOffer(0, 0.1), PastOffer(0.3, 0.5), PastOffer(0.65, 0.9), PastOffer(1, 1))
"""The prior: offers assumed of a rival before any has been seen."""


class Plan(NamedTuple):
    amount: int
    chance: float
    """Of winning the trade."""
    profit: float
    """In money, against losing the animal and getting nothing."""


def likely_offers(belief: Belief, trade: Challenge, memory: int, count: int | None) -> list[float]:
    """What the rival may lay down, lowest first; or has laid, if `count` cards are there."""
    rival, animal, stake = trade
    recent = [past_offers[::-1][:memory] for past_offers in belief.past_offers]
    # People at one table play alike, so the others' last offers say something of this rival too.
    table = [past for seat, own in enumerate(recent) if seat != belief.me for past in own[:2]]
    past_offers = (*_USUAL, *table, *recent[rival])
    value = face_value(belief.herds[rival], belief.herds[belief.me], animal, stake)
    offers: list[float] = []
    for particle in belief.particles:
        cash = sum(particle[rival])
        least, most = (0, cash) if count is None else extremes(particle[rival], count)
        offers += [max(least, min(most, past.share * min(cash, value))) for past in past_offers]
        if count is not None:
            offers += [least + past.strength * (most - least) for past in past_offers]
    return sorted(offers)


def best_plan(purse: Money, worth: float, theirs: Sequence[float]) -> Plan:
    income, plans = fmean(theirs), []
    for amount in exact_amounts(purse):
        # An equal offer counts as half a win.
        chance = (bisect_left(theirs, amount) + bisect_right(theirs, amount)) / 2 / len(theirs)
        plans.append((chance * worth - amount + income, amount, chance))
        if chance == 1 or amount > worth:
            break
    profit, amount, chance = max(plans)
    return Plan(amount, chance, profit)


def any_amount(purse: Money, worth: float, theirs: Sequence[float], rng: Random) -> int:
    """Uniform up to the trade's worth: the equilibrium strategy of an all-pay auction."""
    most = min(worth, sum(purse), theirs[-1] + 50)
    target = rng.uniform(0, most)
    return min(exact_amounts(purse), key=lambda amount: abs(amount - target))


def disguised(purse: Money, amount: int, rng: Random) -> Money:
    """The amount among some 0s, so that the number of cards tells little."""
    return (0,) * rng.randint(0, purse.count(0)) + exact_amounts(purse)[amount]
