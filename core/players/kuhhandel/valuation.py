"""What an animal is worth: in points to each player, and in money to one of them."""

from core.games import Seat
from core.games.kuhhandel import SET, WORTH, Animal, KuhhandelView
from core.games.kuhhandel.animals import Herd, sets
from core.games.kuhhandel.money import DONKEY_MONEY, STARTING_MONEY
from core.players.kuhhandel.levels import Weights


def face_value(mine: Herd, theirs: Herd, animal: Animal, stake: int) -> float:
    """What a trade looks to be worth at a glance: the set, over the cards still needed for it."""

    def to(herd: Herd) -> float:
        finished = [WORTH[kind] for kind in sets(herd)]
        gain = sum(finished) + (len(finished) + 1) * WORTH[animal]
        return gain * stake / (SET - herd[animal])

    return to(mine) + to(theirs) / 2


class Valuation:
    def __init__(self, view: KuhhandelView, me: Seat, weights: Weights) -> None:
        self.view, self.me, self.weights = view, me, weights
        self.rivals = [seat for seat in range(len(view.herds)) if seat != me]
        self.average_purse = sum(STARTING_MONEY) + sum(DONKEY_MONEY[: view.donkeys])
        self._chance = (0, weights.one, weights.two, weights.three, 1)
        # Each player's even share of the cards that nobody owns yet.
        self._to_come = dict.fromkeys(WORTH, 1 / len(view.herds))
        for herd in view.herds:
            for animal, count in herd.items():
                self._to_come[animal] -= count / SET / len(view.herds)
        shares = sum(self._to_come.values())
        worth = sum(share * WORTH[animal] for animal, share in self._to_come.items())
        self._sets = [shares + sum(self._chance[n] for n in herd.values()) for herd in view.herds]
        self._worth = [
            worth + sum(self._chance[n] * WORTH[animal] for animal, n in herd.items())
            for herd in view.herds
        ]

    def _gain(self, seat: Seat, animal: Animal) -> float:
        """The points that this set would add to the others that the seat can expect."""
        share = self._chance[self.view.herds[seat].get(animal, 0)] + self._to_come[animal]
        others = self._worth[seat] - share * WORTH[animal]
        return others + WORTH[animal] * (self._sets[seat] - share + 1)

    def points(self, seat: Seat, animal: Animal, cards: int) -> float:
        """What getting so many cards, or losing them, does to the seat's expected score."""
        owned = self.view.herds[seat].get(animal, 0)
        return (self._chance[owned + cards] - self._chance[owned]) * self._gain(seat, animal)

    def threat(self, rival: Seat) -> float:
        """How much the rival's points hurt."""
        scores = {seat: 1 + self._worth[seat] * (1 + self._sets[seat]) for seat in self.rivals}
        share: float = (scores[rival] / max(scores.values())) ** self.weights.leader_focus
        return self.weights.denial * share

    def money_per_point(self, animal: Animal) -> float:
        """Money scores nothing, so it is spread over the sets that are still to be fought for."""
        mine, weights = self.view.herds[self.me], self.weights
        ahead = weights.reserve * self._gain(self.me, animal) + sum(
            self._gain(self.me, other)
            for other, to_come in self._to_come.items()
            if other != animal and (to_come > 1e-9 or 0 < mine.get(other, 0) < SET)
        )
        expected = weights.future_income * sum(DONKEY_MONEY[self.view.donkeys :])
        return (self.average_purse + expected + weights.wealth * sum(self.view.money)) / ahead
