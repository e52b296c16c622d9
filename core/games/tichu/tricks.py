"""The play of a round's cards, from the first lead to the last card.

Nothing here checks a move, so that a search can play its own legal ones quickly.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from core.games.moves import Seat
from core.games.tichu.cards import DOG, DRAGON, Cards, without
from core.games.tichu.combinations import Play
from core.games.tichu.plays import legal, may_pass
from core.games.tichu.variants import CLASSIC, Seats, Variant


class RoundStage(StrEnum):
    DRAW = "draw"
    """The first cards are seen, and Grand Tichu may be called."""
    EXCHANGE = "exchange"
    PLAY = "play"
    WINDOW = "window"
    """Everyone has passed, and the trick can still be bombed."""
    GIFT = "gift"
    """The Dragon's trick is to be given away."""
    OVER = "over"
    """Between rounds, and before the first."""


@dataclass(slots=True)
class Tricks:
    """
    >>> tricks = Tricks.led_by(0, [(8,), (12, 16), (20,), (24,)])
    >>> tricks.play(0, tricks.legal()[0])
    >>> tricks.out, tricks.turn
    ([0], 1)
    """

    variant: Variant
    order: Seats
    hands: list[Cards]
    taken: list[int]
    """The points in each seat's tricks."""
    stage: RoundStage = RoundStage.PLAY
    waiting: list[Seat] = field(default_factory=list)
    """The leader; or those who have yet to answer the top play, in turn."""
    top: Play | None = None
    owner: Seat = 0
    """Who made the top play."""
    pot: int = 0
    """The points in this trick."""
    wish: int = 0
    out: list[Seat] = field(default_factory=list)

    @classmethod
    def led_by(cls, leader: Seat, hands: list[Cards], variant: Variant = CLASSIC) -> Self:
        return cls(variant, tuple(range(len(hands))), hands, [0] * len(hands), waiting=[leader])

    def copy(self) -> Self:
        return replace(
            self, hands=self.hands[:], taken=self.taken[:], waiting=self.waiting[:], out=self.out[:]
        )

    @property
    def turn(self) -> Seat:
        """Who is to play or pass, in the stage of play."""
        return self.waiting[0]

    @property
    def swept(self) -> bool:
        return self.variant.swept(self.out, len(self.order))

    @property
    def ranking(self) -> Seats:
        """Those who went out, in that order, and then those who did not."""
        return (*self.out, *(seat for seat in self.order if seat not in self.out))

    def legal(self) -> tuple[Play, ...]:
        return legal(self.hands[self.waiting[0]], self.top, self.wish)

    def may_pass(self) -> bool:
        return may_pass(self.hands[self.waiting[0]], self.top, self.wish)

    def play(self, seat: Seat, play: Play, wish: int = 0, partner: Seat | None = None) -> None:
        """In turn, or a bomb at any time. The Mah Jong may bring a wish, the Dog a partner."""
        self.hands[seat] = without(self.hands[seat], play.cards)
        self.top, self.owner, self.stage = play, seat, RoundStage.PLAY
        self.pot += self.variant.worth(play.cards)
        if wish or (self.wish and play.meets(self.wish)):
            self.wish = wish
        if not self.hands[seat]:
            self.out.append(seat)
            if self.swept:
                self.stage, self.waiting = RoundStage.OVER, []
                return
            if len(self.out) == len(self.order) - 1:
                self.collect()
                return
        if play.cards[0] == DOG:
            partners = self.variant.partners(seat, len(self.order))
            self.lead(partners[0] if partner is None else partner)
        else:
            self.waiting = self.after(seat)

    def pass_(self) -> None:
        del self.waiting[0]
        if not self.waiting:
            self.stage = RoundStage.WINDOW

    def collect(self) -> None:
        """The last to play takes the trick, but one that the Dragon won goes to an opponent."""
        if self.top and self.top.cards[0] == DRAGON and self.variant.dragon_is_given:
            self.stage, self.waiting = RoundStage.GIFT, []
        else:
            self.give(self.owner)

    def give(self, taker: Seat) -> None:
        self.taken[taker] += self.pot
        self.pot = 0
        self.lead(self.owner)

    def lead(self, seat: Seat) -> None:
        """The lead is this seat's, or if they are out, the next seat's that has cards."""
        self.top = None
        if len(self.out) == len(self.order) - 1:
            self.stage, self.waiting = RoundStage.OVER, []
        else:
            self.stage = RoundStage.PLAY
            self.waiting = [seat] if self.hands[seat] else self.after(seat)[:1]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats that have cards, in turn from this one."""
        place, hands = self.order.index(seat), self.hands
        return [other for other in self.order[place + 1 :] + self.order[:place] if hands[other]]
