"""The cards on the table and in the hands, which auctions and trades move about."""

from core.games.kuhhandel.animals import SET, Animal, dearest_first, score
from core.games.kuhhandel.events import Completed, DonkeyPaid
from core.games.kuhhandel.money import DONKEY_MONEY, STARTING_MONEY, Money, together, without
from core.games.moves import Seat
from core.games.views import History, Prompt


class Market:
    def __init__(self, seats: int) -> None:
        self.seats = range(seats)
        self.moves = 0
        self.deck: list[Animal] = []
        self.donkeys = 0
        # A herd is replaced and never changed, so that views can share it.
        self.herds: list[dict[Animal, int]] = [{} for _ in self.seats]
        self.scores = [0] * seats
        self.purses: list[Money] = [STARTING_MONEY] * seats
        self.history = History()
        self.news: list[Completed] = []

    @property
    def now(self) -> int:
        """How many moves there will have been once the one being made is done."""
        return self.moves + 1

    def ask(self, seat: Seat, kind: str) -> dict[Seat, Prompt]:
        return {seat: Prompt(kind, self.now)}

    def after(self, seat: Seat) -> list[Seat]:
        """Every seat, round the table from the next one, ending with this one."""
        return [*self.seats[seat + 1 :], *self.seats[: seat + 1]]

    def cash(self, seat: Seat) -> int:
        return sum(self.purses[seat])

    def spend(self, seat: Seat, cards: Money) -> None:
        self.purses[seat] = without(self.purses[seat], cards)

    def receive(self, seat: Seat, cards: Money) -> None:
        self.purses[seat] = together(self.purses[seat], cards)

    def reveal(self, animal: Animal) -> None:
        """A donkey that leaves the deck pays everyone."""
        if animal is Animal.DONKEY:
            amount = DONKEY_MONEY[self.donkeys]
            self.donkeys += 1
            for seat in self.seats:
                self.receive(seat, (amount,))
            self.history.tell(DonkeyPaid(self.now, amount))

    def gain(self, seat: Seat, animal: Animal, count: int = 1) -> None:
        """Add animals to a herd, or with a negative count take them from it."""
        owned = self.herds[seat].get(animal, 0) + count
        self.herds[seat] = dearest_first({**self.herds[seat], animal: owned})
        if owned == SET:
            self.scores[seat] = score(self.herds[seat])
            self.news.append(Completed(self.now, seat, animal, self.scores[seat]))
            self.history.tell(self.news[-1])
