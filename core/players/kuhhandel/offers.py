"""What to lay face down. The offers are swapped, so it is spent whether or not it wins."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from core.games.kuhhandel.money import Money, exact_amounts
from core.games.kuhhandel.view import Challenge
from core.players.kuhhandel.ledger import Habit, Ledger, extremes
from core.players.kuhhandel.outlook import face_value

_USUAL = (Habit(0, 0.1), Habit(0.3, 0.5), Habit(0.65, 0.9), Habit(1, 1))
"""What is expected of a stranger."""


class Plan(NamedTuple):
    amount: int
    chance: float
    """Of winning the trade."""
    profit: float
    """In money, against losing the animal and getting nothing."""


def likely_offers(ledger: Ledger, trade: Challenge, memory: int, count: int | None) -> list[float]:
    """What the rival may lay down, lowest first; or has laid, if `count` cards are there."""
    rival, animal, stake = trade
    recent = [habits[::-1][:memory] for habits in ledger.habits]
    # People at one table play alike, so the others' last offers say something of this rival too.
    table = [h for seat, habits in enumerate(recent) if seat != ledger.me for h in habits[:2]]
    habits = (*_USUAL, *table, *recent[rival])
    value = face_value(ledger.herds[rival], ledger.herds[ledger.me], animal, stake)
    offers: list[float] = []
    for world in ledger.worlds:
        cash = sum(world[rival])
        least, most = (0, cash) if count is None else extremes(world[rival], count)
        offers += [max(least, min(most, habit.share * min(cash, value))) for habit in habits]
        if count is not None:
            offers += [least + habit.strength * (most - least) for habit in habits]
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
    """Evenly up to what it is worth: where both sides pay, the mix that cannot be read."""
    most = min(worth, sum(purse), theirs[-1] + 50)
    wish = rng.uniform(0, most)
    return min(exact_amounts(purse), key=lambda amount: abs(amount - wish))


def disguised(purse: Money, amount: int, rng: Random) -> Money:
    """The amount among some 0s, so that the number of cards tells little."""
    return (0,) * rng.randint(0, purse.count(0)) + exact_amounts(purse)[amount]
